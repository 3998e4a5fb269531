package io.labpress.generator.render.view;

import io.labpress.generator.shared.text.Inline;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An article as lists show it.
 *
 * @param language of the title and the summary
 * @param untranslated the notice for an article that the reader's language lacks; else empty
 */
public record Card(
    Inline title,
    Inline summary,
    String href,
    String language,
    String untranslated,
    Optional<Day> date,
    Optional<LinkView> series,
    String number,
    List<LinkView> tags,
    boolean verified,
    boolean animated,
    boolean draft,
    List<String> authors,
    Optional<Picture> image,
    Map<String, Object> params) {}
