package io.labpress.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Cold builds of real blogs. Each is imported, and every tool gets the Markdown that the import
 * wrote, since no tool knows another's shortcodes.
 */
record RealPosts(Folder work) {
  void all() throws Exception {
    String folders = System.getProperty("posts", "");
    if (folders.isEmpty()) {
      System.out.println("  POSTS names no Hugo, Hexo or Jekyll site, so this row is left out");
      return;
    }
    int number = 0;
    for (String folder : folders.split(File.pathSeparator, -1)) {
      compare(Path.of(folder).toAbsolutePath(), work.child("blog" + number++));
    }
  }

  private static void compare(Path oldSite, Folder in) throws Exception {
    Site labpress = Site.starter(in);
    labpress.folder().time(Site.maven("site-import", "-Dfrom=" + oldSite));
    List<Path> posts;
    try (Stream<Path> files = Files.walk(labpress.articles().root())) {
      posts = files.filter(file -> file.toString().endsWith(".md")).toList();
    }
    System.out.printf("  %s: %d posts%n", oldSite.getFileName(), posts.size());
    var sites = new ArrayList<>(List.of(labpress));
    Site.eleventy(in).ifPresent(sites::add);
    for (Site peer : sites.subList(1, sites.size())) {
      copy(labpress.articles(), peer.articles());
      copy(labpress.folder().child("static"), peer.folder().child("static"));
    }
    AgainstPeers.cold(sites);
  }

  private static void copy(Folder from, Folder to) throws IOException {
    try (Stream<Path> files = Files.walk(from.root())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        to.write(from.root().relativize(file).toString(), Files.readAllBytes(file));
      }
    }
  }
}
