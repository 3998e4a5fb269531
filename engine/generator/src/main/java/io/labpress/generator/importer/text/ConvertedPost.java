package io.labpress.generator.importer.text;

import io.labpress.generator.importer.old.OldPaths;
import io.labpress.generator.importer.old.OldPost;
import io.labpress.generator.importer.old.OldSite;
import io.labpress.generator.read.markdown.Document;
import java.util.Optional;

/**
 * An old post with its body in this blog's Markdown, but for its links.
 *
 * @param document the body as a build reads it; absent where a build refuses it
 */
public record ConvertedPost(OldPost post, Manuscript body, Optional<Document> document) {
  public static ConvertedPost of(OldPost post, OldSite site) {
    var body = new Manuscript(post.text().body());
    ShortcodePass.run(body, site.dialect(), post);
    if (OldPaths.isHtml(post.file())) {
      HabitPass.fromHtml(body);
    } else {
      HabitPass.run(body, site);
    }
    return new ConvertedPost(post, body, RepairPass.run(body));
  }
}
