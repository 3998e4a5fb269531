package io.labpress.generator.render.search;

/**
 * An article as search sees it. All of it is plain text.
 *
 * @param url from the site's root
 * @param about shown under the title in results
 * @param lead the summary, which ranks between the title and the body
 * @param headings rank like the summary; the body holds them too
 */
public record Searchable(
    String url, String title, String about, String lead, String headings, String body) {}
