package io.labpress.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Times a preview from the save of an article until its page is served with the new word. */
record Previews(Folder work, long seed) {
  private static final int SAVES = 15;

  void compare(int articles) throws Exception {
    int port = freePort();
    double labpress =
        medianSave(
            Site.labpress(work),
            articles,
            Site.maven("site-serve", "-Dsite.port=" + port),
            port,
            "/en/series-0/article-0.html");
    Optional<Site> hugo = Site.hugo(work);
    if (hugo.isPresent()) {
      port = freePort();
      Contest.ratio(
          "Labpress / Hugo",
          labpress,
          medianSave(
              hugo.get(),
              articles,
              List.of("hugo", "server", "--bind", "127.0.0.1", "--port", Integer.toString(port)),
              port,
              "/en/series-0/article-0/"));
    }
  }

  private double medianSave(Site site, int articles, List<String> command, int port, String page)
      throws Exception {
    new Articles(seed).write(site.articles(), articles);
    URI address = URI.create("http://127.0.0.1:" + port + page);
    Process server = site.folder().start(command);
    try {
      awaitText(address, "<h2");
      var millis = new ArrayList<Double>();
      for (int i = 0; i < SAVES; i++) {
        // Uneven pauses, because Hugo gathers changes on a fixed beat.
        Thread.sleep(1000 + i * 500L / SAVES);
        long start = System.nanoTime();
        awaitText(address, site.edit());
        millis.add((System.nanoTime() - start) / 1e6);
      }
      Collections.sort(millis);
      System.out.printf(
          Locale.ROOT,
          "  %-22s %4.0f ms (%.0f to %.0f)%n",
          site.tool(),
          millis.get(SAVES / 2),
          millis.get(0),
          millis.get(SAVES - 1));
      return millis.get(SAVES / 2);
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  private static void awaitText(URI page, String text) throws IOException, InterruptedException {
    Instant deadline = Instant.now().plusSeconds(60);
    while (!served(page).contains(text)) {
      if (Instant.now().isAfter(deadline)) {
        throw new IOException(page + " never showed " + text);
      }
      Thread.sleep(5);
    }
  }

  private static String served(URI page) {
    try (InputStream content = page.toURL().openStream()) {
      return new String(content.readAllBytes(), UTF_8);
    } catch (IOException notYet) {
      return "";
    }
  }

  private static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
