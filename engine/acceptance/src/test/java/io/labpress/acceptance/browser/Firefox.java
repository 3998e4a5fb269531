package io.labpress.acceptance.browser;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.openqa.selenium.WebDriverException;

/** Headless Firefox, which speaks WebDriver BiDi by itself. Debian has no geckodriver. */
final class Firefox implements Tab, WebSocket.Listener {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
  private final StringBuilder partial = new StringBuilder();
  private final BrowserProcess process;
  private final WebSocket socket;
  private final String context;
  private int commands;

  Firefox() throws Exception {
    String program = Tab.program("firefox-esr", "firefox").toString();
    Path home = BrowserProcess.newHome("firefox");
    process =
        new BrowserProcess(
            home,
            Map.of(),
            program,
            "--headless",
            "--no-remote",
            "--profile",
            home.toString(),
            "--remote-debugging-port",
            "0");
    try {
      var address = URI.create(process.awaitOutput("listening on (ws://\\S+)\\s") + "/session");
      socket = HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(address, this).join();
      send("session.new", Map.of("capabilities", Map.of()));
      context = send("browsingContext.create", Map.of("type", "tab")).get("context").asText();
    } catch (Exception | AssertionError e) {
      process.close();
      throw e;
    }
  }

  @Override
  public void open(String url) {
    send("browsingContext.navigate", Map.of("context", context, "url", url, "wait", "complete"));
  }

  @Override
  public String url() {
    return send("browsingContext.getTree", Map.of("root", context)).at("/contexts/0/url").asText();
  }

  @Override
  public void back() {
    send("browsingContext.traverseHistory", Map.of("context", context, "delta", -1));
  }

  @Override
  public Object run(String script) {
    String expression = "(async () => {" + script + "})().then((x) => JSON.stringify(x ?? null))";
    JsonNode outcome =
        send(
            "script.evaluate",
            Map.of(
                "expression",
                expression,
                "target",
                Map.of("context", context),
                "awaitPromise",
                true));
    if (outcome.has("exceptionDetails")) {
      throw new WebDriverException(outcome.at("/exceptionDetails/text").asText());
    }
    return JSON.convertValue(parse(outcome.at("/result/value").asText()), Object.class);
  }

  @Override
  public void click(String selector) {
    List<String> centre =
        strings(
            """
            const target = document.querySelector('%s');
            target.scrollIntoView({ block: 'nearest' });
            const { x, y, width, height } = target.getBoundingClientRect();
            return [x + width / 2, y + height / 2].map(Math.round);
            """
                .formatted(selector));
    perform(
        "pointer",
        List.of(
            Map.of(
                "type",
                "pointerMove",
                "x",
                Integer.valueOf(centre.get(0)),
                "y",
                Integer.valueOf(centre.get(1))),
            Map.of("type", "pointerDown", "button", 0),
            Map.of("type", "pointerUp", "button", 0)));
  }

  @Override
  public void press(CharSequence... keys) {
    List<Map<String, ?>> actions = new ArrayList<>();
    for (int key : String.join("", keys).codePoints().toArray()) {
      actions.add(Map.of("type", "keyDown", "value", Character.toString(key)));
      actions.add(Map.of("type", "keyUp", "value", Character.toString(key)));
    }
    perform("key", actions);
  }

  private void perform(String device, List<Map<String, ?>> actions) {
    var source = Map.of("type", device, "id", device, "actions", actions);
    send("input.performActions", Map.of("context", context, "actions", List.of(source)));
  }

  @Override
  public void size(int width, int height) {
    var viewport = Map.of("width", width, "height", height);
    send("browsingContext.setViewport", Map.of("context", context, "viewport", viewport));
  }

  /** The session subscribes to no event, so the next message is the answer. */
  private JsonNode send(String method, Map<String, ?> parameters) {
    var command = Map.of("id", ++commands, "method", method, "params", parameters);
    socket.sendText(JSON.valueToTree(command).toString(), true).join();
    String text;
    try {
      text = answers.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
    if (text == null) {
      throw new AssertionError("Firefox did not answer " + command);
    }
    JsonNode answer = parse(text);
    if (answer.has("error")) {
      throw new WebDriverException(method + ": " + answer.get("message").asText());
    }
    return answer.get("result");
  }

  private static JsonNode parse(String json) {
    try {
      return JSON.readTree(json);
    } catch (JsonProcessingException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
    partial.append(text);
    if (last) {
      answers.add(partial.toString());
      partial.setLength(0);
    }
    from.request(1);
    return null;
  }

  @Override
  public void close() {
    socket.abort();
    process.close();
  }
}
