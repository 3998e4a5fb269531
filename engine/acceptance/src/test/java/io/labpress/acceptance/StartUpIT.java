package io.labpress.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartUpIT {
  @TempDir Path folder;

  @Test
  void takesTheUsersCollectorAndPrintsChineseInAnAsciiLocale() throws Exception {
    OutsideBlog blog = OutsideBlog.blank(folder);
    blog.article("typo", "见[下文](没有.md)");
    ProcessBuilder build = blog.command("site-build");
    build.environment().put("MAVEN_OPTS", "-XX:+UseG1GC");
    build.environment().put("LC_ALL", "C");

    assertThat(blog.start(build).fails())
        .contains("There is no file articles/notes/没有.md", "见[下文]");
    assertThat(LocalRepository.CHECKOUT.resolve(".mvn/jvm.config"))
        .hasSameTextualContentAs(blog.path(".mvn/jvm.config"));
  }
}
