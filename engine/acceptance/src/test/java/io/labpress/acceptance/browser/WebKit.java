package io.labpress.acceptance.browser;

import io.labpress.acceptance.Await;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/** WebKitGTK, the engine of Safari. It cannot run headless, so it gets a display of its own. */
record WebKit(BrowserProcess display, BrowserProcess server, RemoteWebDriver driver)
    implements SeleniumTab {

  static WebKit start() throws Exception {
    String xvfb = Tab.program("Xvfb").toString();
    String program = Tab.program("WebKitWebDriver").toString();
    Path home = BrowserProcess.newHome("webkit");
    var display =
        new BrowserProcess(home, Map.of(), xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24");
    BrowserProcess server = null;
    try {
      // Without a graphics card, compositing only costs time.
      Map<String, String> environment =
          Map.of(
              "DISPLAY", ":" + display.awaitOutput("^(\\d+)\\n"),
              "GDK_BACKEND", "x11",
              "WEBKIT_DISABLE_COMPOSITING_MODE", "1");
      int port = PortProber.findFreePort();
      server = new BrowserProcess(home, environment, program, "--port=" + port);
      Await.until(() -> "WebKitWebDriver listens; see " + home, () -> listens(port));
      var address = URI.create("http://127.0.0.1:" + port).toURL();
      return new WebKit(
          display,
          server,
          new RemoteWebDriver(
              address, new ImmutableCapabilities("browserName", "MiniBrowser"), false));
    } catch (Exception | AssertionError e) {
      if (server != null) {
        server.close();
      }
      display.close();
      throw e;
    }
  }

  private static boolean listens(int port) {
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }

  /** The window has a toolbar, which also keeps it somewhat wider than a phone. */
  @Override
  public void size(int width, int height) {
    driver.manage().window().setSize(new Dimension(Math.max(width, 500), height + 100));
  }

  @Override
  public void close() {
    try (display;
        server) {
      driver.quit();
    }
  }
}
