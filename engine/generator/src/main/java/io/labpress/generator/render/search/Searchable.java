package io.labpress.generator.render.search;

/**
 * An article as search sees it. All of it is plain text.
 *
 * @param url from the site's root
 * @param about shown under the title in results
 * @param lead the summary, headings and tags, which rank between the title and the rest
 * @param text all that a reader sees but the title
 */
public record Searchable(String url, String title, String about, String lead, String text) {}
