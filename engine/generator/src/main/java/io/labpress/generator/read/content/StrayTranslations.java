package io.labpress.generator.read.content;

import io.labpress.generator.shared.problem.Location;
import io.labpress.generator.shared.problem.Problems;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A translation is a draft through its twin, so renaming only the twin would publish it. That
 * leaves a translation without an original, beside a draft without that translation.
 */
final class StrayTranslations {
  private StrayTranslations() {}

  static void check(
      List<Translations.File> files,
      Set<ArticleId> present,
      String defaultLanguage,
      Problems problems) {
    List<Translations.File> drafts =
        files.stream()
            .filter(file -> file.id().language().equals(defaultLanguage))
            .filter(file -> file.draftKey().orElse(false))
            .toList();
    for (Translations.File file : files) {
      if (!present.contains(file.id().in(defaultLanguage)) && file.draftKey().isEmpty()) {
        drafts.stream()
            .filter(draft -> !present.contains(draft.id().in(file.id().language())))
            .filter(draft -> couldBeTwins(draft, file))
            .findFirst()
            .ifPresent(draft -> report(file, draft, problems));
      }
    }
  }

  private static boolean couldBeTwins(Translations.File draft, Translations.File translation) {
    return draft.id().series().equals(translation.id().series())
        || dayOf(draft).isEmpty()
        || dayOf(draft).equals(dayOf(translation));
  }

  private static void report(Translations.File file, Translations.File draft, Problems problems) {
    problems.error(
        Location.wholeFile(file.name()),
        "This has no twin in the default language, and may be the translation of the draft %s. If it is, name it %s.%s.md. If not, add draft: false."
            .formatted(draft.name(), draft.id().path(), file.id().language()));
  }

  private static Optional<LocalDate> dayOf(Translations.File file) {
    return file.parsed().front().flatMap(FrontMatter::date).map(TypedDate::day);
  }
}
