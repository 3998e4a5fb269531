package io.labpress.acceptance;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses ENGINE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.labpress");

  @Test
  void theLabNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("io.labpress.lab..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("io.labpress.lab..", "java..", "com.sun.management..", "org.jspecify..")
        .check(ENGINE);
  }

  @Test
  void whatExperimentsImportKnowsNothingOfTheGenerator() {
    noClasses()
        .that()
        .resideInAPackage("io.labpress.zookeeper..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "io.labpress.generator..",
            "io.labpress.maven..",
            "com.vladsch..",
            "com.github.mustachejava..",
            "org.apache.maven..")
        .check(ENGINE);
  }

  @Test
  void theGeneratorKnowsNeitherZooKeeperNorMaven() {
    noClasses()
        .that()
        .resideInAPackage("io.labpress.generator..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..zookeeper..",
            "org.apache.curator..",
            "io.labpress.maven..",
            "org.apache.maven..",
            "blog..")
        .check(ENGINE);
  }

  @Test
  void thePluginReachesTheLabOnlyThroughTheGenerator() {
    noClasses()
        .that()
        .resideInAPackage("io.labpress.maven..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.labpress.lab..", "..zookeeper..")
        .check(ENGINE);
  }

  @Test
  void theGeneratorsPackagesFormNoCycle() {
    slices().matching("io.labpress.generator.(*)..").should().beFreeOfCycles().check(ENGINE);
  }
}
