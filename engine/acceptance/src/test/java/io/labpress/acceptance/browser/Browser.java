package io.labpress.acceptance.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, driven by the chromedriver on the PATH. Nothing is downloaded. */
public final class Browser implements SeleniumTab {
  private final ChromeDriver driver;

  private Browser(Path chromedriver, Path chromium) {
    var options = new ChromeOptions().setBinary(chromium.toFile());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (File.separatorChar == '/' && new UnixSystem().getUid() == 0) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
    options.setScriptTimeout(PATIENCE.multipliedBy(2));
    var service = new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.toFile());
    driver = new ChromeDriver(service.build(), options);
  }

  /** Without a browser, skips the calling test, or fails it where one is required. */
  public static Browser start() {
    return new Browser(
        Tab.program("chromedriver"), Tab.program("chromium", "chromium-browser", "google-chrome"));
  }

  @Override
  public ChromeDriver driver() {
    return driver;
  }

  /** A desktop window in light colours, with scripts, motion and an empty console. */
  void reset() {
    run("try { localStorage.clear() } catch {}");
    driver.get("about:blank");
    language("en-US");
    width(1280);
    emulate("screen", "prefers-color-scheme", "light");
    scripts(true);
    consoleErrors();
  }

  void width(int pixels) {
    size(pixels, 900);
  }

  @Override
  public void size(int width, int height) {
    devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  void emulate(String media, String feature, String value) {
    devTools(
        "Emulation.setEmulatedMedia",
        Map.of("media", media, "features", List.of(Map.of("name", feature, "value", value))));
  }

  /** The languages that the browser asks for, the most wanted first. */
  void language(String... codes) {
    devTools(
        "Emulation.setUserAgentOverride",
        Map.of("userAgent", "Chromium", "acceptLanguage", String.join(",", codes)));
  }

  void scripts(boolean enabled) {
    devTools("Emulation.setScriptExecutionDisabled", Map.of("value", !enabled));
  }

  void devTools(String command, Map<String, Object> parameters) {
    driver.executeCdpCommand(command, parameters);
  }

  public void refuseDownloads() {
    devTools("Browser.setDownloadBehavior", Map.of("behavior", "deny"));
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** The visible text of each match. */
  public List<String> texts(String selector) {
    return driver.findElements(By.cssSelector(selector)).stream().map(WebElement::getText).toList();
  }

  /** The script finds the further values in {@code arguments}. */
  public Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  public void await(String what, BooleanSupplier condition) {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).as("still waiting until " + what).isBefore(deadline);
      run("return new Promise(done => setTimeout(done, 30))");
    }
  }

  /** Opens search, types the query, and gives the titles that it finds. */
  List<String> search(String query) {
    find(".search-open").click();
    devTools("Input.insertText", Map.of("text", query));
    return searchResults();
  }

  List<String> searchResults() {
    String ended = ".search [role=status]:not(:empty) + [aria-busy=false]";
    await("the search has ended", () -> !texts(ended).isEmpty());
    return texts(".search li strong");
  }

  /** The errors since the last call. */
  List<String> consoleErrors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
