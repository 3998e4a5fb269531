package io.labpress.generator.measure.result;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.labpress.generator.shared.cache.Codec;
import io.labpress.lab.record.Chart;
import io.labpress.lab.record.Claim;
import io.labpress.lab.record.Input;
import io.labpress.lab.record.Output;
import io.labpress.lab.record.RecordedFile;
import io.labpress.lab.record.Recording;
import io.labpress.lab.record.RunRecord;
import io.labpress.lab.record.Steps;
import io.labpress.lab.record.Table;
import io.labpress.lab.record.Tool;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ResultJsonTest {
  private static final String FILE = "experiments/src/main/java/blog/Fixture.java";
  private static final String SERVER = "org.example:server:1.0";
  private static final Stored.Found EVERY_KIND = new Stored.Found(resultOf(everyKind()), null);

  /** Never regenerate or edit these files: they stand for the results that authors have stored. */
  private static byte[] fixture(int format) throws IOException {
    try (InputStream in = ResultJsonTest.class.getResourceAsStream("format-" + format + ".json")) {
      return in.readAllBytes();
    }
  }

  @Test
  void readsFormatOne() throws IOException {
    var read = (Stored.Found) ResultJson.parse(fixture(1));

    assertThat(read.failedLaterAt()).isEqualTo("2027-01-05T09:00:00Z");
    assertThat(read.result())
        .usingRecursiveComparison()
        .ignoringFields("id", "code", "commit", "sources")
        .isEqualTo(EVERY_KIND.result());
    assertThat(read.result().record().recordings().keySet())
        .containsExactlyElementsOf(everyKind().recordings().keySet());
    // Pins hold this id.
    assertThat(read.result().id())
        .isEqualTo("blog.Fixture@org.example_server_1.0-0000-20270104T120000Z-5cc00b7b");
    assertThat(read.result().code())
        .isEqualTo(
            new CodeKey(CodeKey.reachOf(Map.of(FILE, "01")), Map.of(FILE, "01"), "02", "03", null));
    assertThat(ResultJson.parse(ResultJson.bytes(read.result())))
        .isEqualTo(new Stored.Found(read.result(), null));
  }

  @Test
  void readsFormatTwoAndWritesTheSameBytes() throws IOException {
    assertThat(ResultJson.parse(fixture(2))).isEqualTo(EVERY_KIND);
    assertThat(ResultJson.bytes(EVERY_KIND.result())).isEqualTo(fixture(2));
  }

  @Test
  void everyKindOfRecordingAndInputSurvives() {
    // A new kind gets its sample here, since the fixtures cannot change.
    var recordings = new LinkedHashMap<>(everyKind().recordings());
    recordings.put("file", RecordedFile.of("png", new byte[] {0, -1}));
    var record = new RunRecord("", recordings, List.of(), everyKind().inputs());
    Result result = resultOf(record);

    assertThat(recordings.values().stream().<Class<?>>map(Object::getClass))
        .containsAll(RecordShape.choicesOf(Recording.class));
    assertThat(record.inputs().stream().<Class<?>>map(Object::getClass))
        .containsAll(RecordShape.choicesOf(Input.class));
    assertThat(ResultJson.parse(ResultJson.bytes(result)))
        .isEqualTo(new Stored.Found(result, null));
  }

  @Test
  void aSummaryKeepsValuesAndTablesWithoutObservations() {
    RunSummary summary = RunSummary.of(EVERY_KIND.result(), null);

    assertThat(summary.figure("table")).contains(everyKind().recordings().get("table"));
    assertThat(summary.figure("section")).isEmpty();
    var sample = (Value.Sample) summary.figure("sample").orElseThrow();
    assertThat(sample.max()).isEqualTo("5.5");
    assertThat(sample.curve()).isEmpty();
    assertThat(Codec.read(Codec.write(summary).flip(), RunSummary.class)).isEqualTo(summary);
  }

  @Test
  void lineEndsIndentationAndAByteOrderMarkAreNoDamage() throws IOException {
    String saved = "\uFEFF" + new String(fixture(2), UTF_8).replaceAll("\n *", "\r\n\t");

    assertThat(ResultJson.parse(saved.getBytes(UTF_8))).isEqualTo(EVERY_KIND);
  }

  @Test
  void aTypedNumberIsDamage() throws IOException {
    String edited = new String(fixture(2), UTF_8).replace("99.90", "99.99");

    assertThat(ResultJson.parse(edited.getBytes(UTF_8)))
        .isEqualTo(new Stored.Damaged("it was changed after it was written"));
  }

  @Test
  void storedBytesNameNoLocalFolder() {
    Input program = new Input.Program(List.of("/home/me/bin/server", "--version"), "1.0");
    Result result = resultOf(new RunRecord("", Map.of(), List.of(), List.of(program)));

    assertThat(new String(ResultJson.bytes(result), UTF_8))
        .contains("\"server\",")
        .doesNotContain("/home/me");
  }

  @Property(seed = "8", tries = 500)
  void noDamageGivesAnotherResultOrAnException(
      @ForAll @IntRange(min = 20, max = 100_000) int place, @ForAll byte noise) throws IOException {
    byte[] bytes = fixture(2);
    int at = place % (bytes.length - 1);
    assertThat(ResultJson.parse(Arrays.copyOf(bytes, at))).isInstanceOf(Stored.Damaged.class);

    bytes[at] = noise;
    if (ResultJson.parse(bytes) instanceof Stored.Found found) {
      assertThat(found).isEqualTo(EVERY_KIND);
    }
  }

  @Property(seed = "8", tries = 200)
  void anyTextAndNumberSurvive(@ForAll String text, @ForAll BigDecimal amount) {
    Map<String, Recording> recordings =
        Map.of("text", new Value.Text(text + "\ud800"), "n", new Value.Quantity(amount, Unit.NONE));
    Result result = resultOf(new RunRecord(text + "\r\n", recordings, List.of(), List.of()));

    assertThat(ResultJson.parse(ResultJson.bytes(result)))
        .isEqualTo(new Stored.Found(result, null));
  }

  private static Result resultOf(RunRecord record) {
    var jars =
        new CodeKey.JarUse("06", "07", List.of(new CodeKey.Jar("org.example:client:2.0", "08")));
    return new Result(
        "blog.Fixture@org.example_server_1.0-0007-20270104T120000Z-9f3a1c2b",
        "blog.Fixture",
        SERVER,
        Instant.parse("2027-01-04T12:00:00Z"),
        RunOutcome.of(record),
        Duration.ofMillis(1500),
        record,
        new Result.Disturbance(Duration.ofMillis(30), Duration.ofMillis(55), 0.25, true, false),
        new Result.Environment("Linux 6.1", "amd64", 2, "17.0.1 (Example)", "0.1.0", "04"),
        new CodeKey("00", Map.of(FILE, "01"), "02", "03", jars),
        new Result.Commit("0123456789abcdef0123456789abcdef01234567", "blog/"),
        List.of(new Result.KeptSource(FILE, "package blog;\n\nclass Fixture {}\n")));
  }

  private static RunRecord everyKind() {
    Value word = new Value.Word("gave-up");
    Value count = quantity("9007199254740993", Unit.NONE);
    List<BigDecimal> five =
        List.of("1", "2", "3", "4", "5.5").stream().map(BigDecimal::new).toList();
    Value sample =
        new Value.Sample(
            Unit.NANOSECONDS,
            5,
            true,
            2,
            five.get(0),
            five.get(1),
            five.get(2),
            five.get(3),
            five.get(4),
            five,
            List.of(),
            BigDecimal.ZERO);
    var all = new LinkedHashMap<String, Recording>();
    all.put("count", count);
    all.put("time", quantity("1500000", Unit.NANOSECONDS));
    all.put("size", quantity("1024", Unit.BYTES));
    all.put("share", quantity("99.90", Unit.PERCENT));
    all.put("rate", quantity("1.2E+7", Unit.PER_SECOND));
    all.put("ratio", quantity("-0.5", Unit.RATIO));
    all.put("text", new Value.Text("<会话> \"quoted\" \t"));
    all.put("word", word);
    all.put("sample", sample);
    all.put("section", new Output("one\n\ntwo"));
    all.put("held", new Claim(true, ""));
    all.put("refuted", new Claim(false, "-1"));
    all.put(
        "table",
        new Table(List.of("a", "b"), List.of(new Table.Row("r", word, List.of(count, word)))));
    var series = List.of(new Chart.Series(word, List.of(new Chart.Point(count, sample))));
    all.put("lines", new Chart(Chart.Kind.LINES, "x", "y", series));
    all.put("bars", new Chart(Chart.Kind.BARS, "x", "y", List.of()));
    all.put("distribution", new Chart(Chart.Kind.DISTRIBUTION, "x", "y", List.of()));
    all.put("steps", steps(word));
    return new RunRecord(
        "printed\n",
        all,
        List.of(
            new Tool(Tool.Role.SERVER, "Server", "1.0", List.of(new Tool.Setting("tick", "2000"))),
            new Tool(Tool.Role.CLIENT, "Client", "2.0", List.of())),
        List.of(
            new Input.DataFile("keys/small.txt", "05"),
            new Input.Program(List.of("server", "--version"), "1.0")));
  }

  private static Steps steps(Value word) {
    List<Steps.Field> fields = List.of(new Steps.Field("outcome", word));
    List<Steps.State> states =
        List.of(
            new Steps.State("c", Steps.Condition.UP, fields),
            new Steps.State("s", Steps.Condition.FROZEN, List.of()),
            new Steps.State("d", Steps.Condition.ABSENT, List.of()));
    var down = new Steps.State("s", Steps.Condition.DOWN, List.of());
    return new Steps(
        List.of(
            new Steps.Actor("c", Steps.Kind.CLIENT, word),
            new Steps.Actor("s", Steps.Kind.SERVER, word),
            new Steps.Actor("d", Steps.Kind.DATA, word)),
        List.of(
            new Steps.Step("ask", 0L, "c", "s", "get /d", fields, states),
            new Steps.Step("die", 7L, "s", null, "", List.of(), List.of(down))));
  }

  private static Value quantity(String amount, Unit unit) {
    return new Value.Quantity(new BigDecimal(amount), unit);
  }
}
