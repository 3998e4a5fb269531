package io.labpress.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;

/** {@code mvn site-serve}, once it answers. */
record PreviewRun(MavenRun maven, int port) implements AutoCloseable {
  /** Of the article that a test calls "post". */
  static final String PAGE = "/en/notes/post.html";

  static PreviewRun of(OutsideBlog blog) throws Exception {
    MavenRun maven = blog.mvn("site-serve", "-Dsite.port=0");
    try {
      maven.awaitOutput("until Ctrl-C");
      String port = maven.output().replaceFirst("(?s).*localhost:(\\d+).*", "$1");
      return new PreviewRun(maven, Integer.parseInt(port));
    } catch (Exception | AssertionError e) {
      maven.close();
      throw e;
    }
  }

  String pageUrl() {
    return "http://localhost:" + port + PAGE;
  }

  String output() throws IOException {
    return maven.output();
  }

  String awaitPage(String text) throws Exception {
    Await.until(
        () -> text + " on the page. The console:\n" + output(), () -> get(PAGE).contains(text));
    return get(PAGE);
  }

  String get(String path) throws IOException {
    return request("localhost:" + port, path);
  }

  /** By hand, because HTTP clients tidy the path and set the host themselves. */
  String request(String host, String path) throws IOException {
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket
          .getOutputStream()
          .write(("GET " + path + " HTTP/1.0\r\nHost: " + host + "\r\n\r\n").getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @Override
  public void close() {
    maven.close();
  }
}
