package io.labpress.acceptance.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Accessibility, narrow screens and weight, on each kind of page. */
class ComfortTest extends InBrowser {
  private static final List<String> KINDS =
      List.of(
          "index.html",
          "page/2.html",
          "page/archive.html",
          "clients/index.html",
          "tags/index.html",
          "tags/zookeeper/index.html",
          "clients/retry.html",
          "about.html",
          "experiments/blog.Crowd.html",
          "experiments/blog.Showcase.html",
          "../404.html");

  private static final String AUDIT =
      """
      const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
      return axe.run({ runOnly: tags, resultTypes: ['violations'], preload: false })
        .then(({ violations }) => violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`)));
      """;

  @ParameterizedTest
  @CsvSource({"zh, light, 1280", "zh, dark, 320", "en, light, 320", "en, dark, 1280"})
  void axeFindsNothing(String language, String colours, int width) throws IOException {
    browser.width(width);
    browser.emulate("screen", "prefers-color-scheme", colours);
    for (String kind : KINDS) {
      open(Access.SUB_PATH, language + "/" + kind);
      browser.run(
          "document.querySelectorAll('details').forEach((details) => (details.open = true))");
      assertThat(violations()).as(kind).isEqualTo(List.of());
    }
    open(Access.SUB_PATH, language + "/index.html");
    assertThat(browser.search("zookeeper")).hasSize(2);
    assertThat(violations()).as("search").isEqualTo(List.of());
  }

  @ParameterizedTest
  @ValueSource(strings = {"zh", "en"})
  void noPageScrollsSidewaysOrAsksAnotherHost(String language) {
    browser.width(320);
    for (String kind : KINDS) {
      open(Access.SUB_PATH, language + "/" + kind);
      assertThat(
              browser.run(
                  "const page = document.documentElement; return page.scrollWidth - page.clientWidth"))
          .as(kind)
          .isEqualTo(0L);
      assertThat(
              browser.run(
                  "return performance.getEntriesByType('resource').map((file) => file.name).filter((url) => !url.startsWith(arguments[0]))",
                  host.url()))
          .as(kind)
          .isEqualTo(List.of());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"zh/clients/retry.html", "en/clients/retry.html", "zh/internals/crowd.html"})
  void anArticleKeepsToItsBudget(String address) {
    List.of("html", "css", "js").forEach(host::takeWeight);
    open(Access.SUB_PATH, address);
    assertThat(host.takeWeight("html")).isBetween(1L, 30_000L);
    assertThat(host.takeWeight("css")).isBetween(1L, 10_000L);
    assertThat(host.takeWeight("js")).isBetween(1L, 15_000L);
  }

  private Object violations() throws IOException {
    try (InputStream axe = ComfortTest.class.getResourceAsStream("/axe.min.js")) {
      browser.devTools(
          "Runtime.evaluate", Map.of("expression", new String(axe.readAllBytes(), UTF_8)));
    }
    return browser.run(AUDIT);
  }
}
