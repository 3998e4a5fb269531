package io.labpress.generator.read.library;

import io.labpress.generator.read.markdown.Slot;
import io.labpress.generator.shared.folder.Resources;
import io.labpress.generator.shared.site.WebLibrary;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.script.Invocable;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;

/** KaTeX, running on GraalJS in a class loader of its own. It takes about two seconds to load. */
final class Katex {
  private static final String GRAAL_VERSION = "25.0.3";

  /** The script engine and all that it depends on. */
  private static final List<String> GRAAL =
      List.of(
          "js:js-scriptengine",
          "js:js-language",
          "polyglot:polyglot",
          "truffle:truffle-api",
          "regex:regex",
          "sdk:collections",
          "sdk:nativeimage",
          "sdk:word",
          "shadowed:icu4j",
          "shadowed:xz");

  private final Invocable engine;

  /** What became of a formula: its markup, or else why KaTeX refuses it. */
  record Typeset(String html, String error) {}

  Katex(Artifacts artifacts) {
    // Otherwise it prints advice on a compiler that stock JDKs lack.
    System.setProperty("polyglot.engine.WarnInterpreterOnly", "false");
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    try {
      ClassLoader loader = loaderOf(artifacts);
      Thread.currentThread().setContextClassLoader(loader);
      ScriptEngine script =
          Objects.requireNonNull(
              new ScriptEngineManager(loader).getEngineByName("graal.js"),
              "GraalJS does not start.");
      try (InputStream katex =
          loader.getResourceAsStream(WebLibrary.KATEX.folderInJar() + "dist/katex.min.js")) {
        script.eval(new String(katex.readAllBytes(), StandardCharsets.UTF_8));
      }
      script.eval(new String(Resources.bytes("read/typeset.js"), StandardCharsets.UTF_8));
      engine = (Invocable) script;
    } catch (IOException | ScriptException e) {
      throw new IllegalStateException("KaTeX does not load.", e);
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }

  Typeset typeset(Slot.Tex tex) {
    try {
      List<?> outcome = (List<?>) engine.invokeFunction("typeset", tex.source(), tex.display());
      return new Typeset(outcome.get(0).toString(), outcome.get(1).toString());
    } catch (ScriptException | NoSuchMethodException e) {
      throw new IllegalStateException("KaTeX failed on " + tex.source(), e);
    }
  }

  private static ClassLoader loaderOf(Artifacts artifacts) throws IOException {
    List<URL> jars = new ArrayList<>();
    jars.add(artifacts.jar(WebLibrary.KATEX.coordinates()).toUri().toURL());
    for (String name : GRAAL) {
      jars.add(artifacts.jar("org.graalvm." + name + ":" + GRAAL_VERSION).toUri().toURL());
    }
    return new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }
}
