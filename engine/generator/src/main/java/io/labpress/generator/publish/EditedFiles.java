package io.labpress.generator.publish;

import io.labpress.generator.shared.cache.KnownChecksums;
import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.folder.FileNames;
import io.labpress.generator.shared.problem.Console;
import io.labpress.generator.shared.text.ConsoleText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/** Files that a build wrote into the site and somebody has changed since. No such edit is lost. */
final class EditedFiles {
  private final BlogFolder blog;
  private final Manifest manifest;
  private final KnownChecksums known;
  private final Path copies;
  private final List<String> kept = new ArrayList<>();
  private final Set<String> replaced = new ConcurrentSkipListSet<>();

  EditedFiles(BlogFolder blog, Manifest manifest, KnownChecksums known) {
    this.known = known;
    this.blog = blog;
    this.manifest = manifest;
    this.copies = blog.work().resolve("replaced");
  }

  OptionalLong checksumOf(Path published) throws IOException {
    // With NOFOLLOW_LINKS, the JDK makes two exceptions for each file that is absent.
    return Files.isRegularFile(published) && !Files.isSymbolicLink(published)
        ? OptionalLong.of(known.of(published))
        : OptionalLong.empty();
  }

  /** Of the files that have lost their source, gives those that may be deleted. */
  List<String> keepAmong(List<String> obsolete) throws IOException {
    List<String> unedited = new ArrayList<>();
    for (String address : obsolete) {
      boolean edited = isEdited(address, checksumOf(FileNames.resolve(blog.site(), address)));
      (edited ? kept : unedited).add(address);
    }
    return unedited;
  }

  List<String> kept() {
    return kept;
  }

  /** Any thread may call it. */
  void saveBeforeReplacing(String address, OptionalLong checksum) throws IOException {
    if (isEdited(address, checksum)) {
      Path copy = FileNames.resolve(copies, address);
      Files.createDirectories(copy.getParent());
      Files.copy(
          FileNames.resolve(blog.site(), address), copy, StandardCopyOption.REPLACE_EXISTING);
      replaced.add(address);
    }
  }

  void report(Console console) {
    if (!kept.isEmpty()) {
      console.warn(
          "Edited in site/, and so still published without a source: %s. Delete each, or move it to static/."
              .formatted(ConsoleText.firstFew(kept)));
    }
    if (!replaced.isEmpty()) {
      console.warn(
          "Edited in site/, and now replaced: %s. The edited copies are in %s/."
              .formatted(ConsoleText.firstFew(List.copyOf(replaced)), blog.nameOf(copies)));
    }
  }

  private boolean isEdited(String address, OptionalLong checksum) {
    return checksum.isPresent() && manifest.isEdited(address, checksum.getAsLong());
  }
}
