package io.labpress.generator.measure.result;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.labpress.generator.read.code.Digest;
import io.labpress.lab.record.Input;
import io.labpress.lab.record.Recording;
import io.labpress.lab.record.RunRecord;
import io.labpress.lab.record.Tool;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A result as a file. docs/results.md describes the format. */
public final class ResultJson {
  public static final int FORMAT = 1;

  private static final String CHECKSUM = "checksum";

  record Header(long format) {}

  record Digests(Map<String, String> sources, String resources, String dependencies) {}

  record Content(
      long format,
      String experiment,
      @Nullable String server,
      Instant measuredAt,
      @Nullable Instant failedLaterAt,
      Duration took,
      Map<String, Recording> recordings,
      String output,
      List<Tool> tools,
      List<Input> inputs,
      Result.Disturbance disturbance,
      Result.Environment environment,
      Digests code) {}

  private ResultJson() {}

  /** For publishing: programs are named without their folders, which are the author's own. */
  public static byte[] bytes(Result result) {
    RunRecord run = result.record();
    List<Input> inputs = run.inputs().stream().map(ResultJson::withoutFolders).toList();
    var published = new RunRecord(run.output(), run.recordings(), run.tools(), inputs);
    return bytes(new Stored.Found(result, Optional.empty()), published);
  }

  /** The same result always gives the same bytes. */
  static byte[] bytes(Stored.Found stored) {
    return bytes(stored, stored.result().record());
  }

  private static byte[] bytes(Stored.Found stored, RunRecord record) {
    Result result = stored.result();
    var sources = new LinkedHashMap<String, String>();
    result.code().sources().forEach(source -> sources.put(source.file(), source.digest()));
    ObjectNode json =
        RecordJson.write(
            new Content(
                FORMAT,
                result.experiment(),
                result.server(),
                result.measuredAt(),
                stored.failedLaterAt().orElse(null),
                result.took(),
                record.recordings(),
                record.output(),
                record.tools(),
                record.inputs(),
                result.disturbance(),
                result.environment(),
                new Digests(sources, result.code().resources(), result.code().dependencies())));
    return Json.bytes(json.put(CHECKSUM, checksum(json)));
  }

  static Stored parse(byte[] bytes) {
    try {
      JsonNode json = Json.parse(bytes);
      long format = RecordJson.read(json, Header.class).format();
      if (format > FORMAT) {
        return new Stored.Newer(format);
      }
      Content content = RecordJson.read(json, Content.class);
      String claimed = json.path(CHECKSUM).asText();
      if (!claimed.equals(checksum(((ObjectNode) json).without(CHECKSUM)))) {
        return new Stored.Damaged("it was changed after it was written");
      }
      return new Stored.Found(resultOf(content), Optional.ofNullable(content.failedLaterAt()));
    } catch (JsonProcessingException e) {
      return new Stored.Damaged("it is not valid JSON");
    } catch (IOException | IllegalArgumentException | DateTimeException e) {
      return new Stored.Damaged(String.valueOf(e.getMessage()));
    }
  }

  private static Input withoutFolders(Input input) {
    if (input instanceof Input.Program program) {
      List<String> command =
          program.versionCommand().stream()
              .map(word -> word.replaceFirst("(?s)^.*[/\\\\]", ""))
              .toList();
      return new Input.Program(command, program.version());
    }
    return input;
  }

  private static Result resultOf(Content file) {
    var sources = new ArrayList<Result.SourceDigest>();
    file.code()
        .sources()
        .forEach((name, digest) -> sources.add(new Result.SourceDigest(name, digest)));
    return new Result(
        file.experiment(),
        file.server(),
        new Result.CodeKey(sources, file.code().resources(), file.code().dependencies()),
        file.environment(),
        file.measuredAt(),
        file.took(),
        file.disturbance(),
        new RunRecord(file.output(), file.recordings(), file.tools(), file.inputs()));
  }

  /** Of the content, not the bytes: other line ends or indentation are no damage. */
  private static String checksum(JsonNode json) {
    var content = new StringBuilder();
    flatten(json, content);
    return new Digest().add(content.toString()).finish();
  }

  private static void flatten(JsonNode node, StringBuilder content) {
    if (node.isValueNode()) {
      String text = node.isNumber() ? node.decimalValue().toString() : node.asText();
      content.append(text.length()).append(':').append(text);
    } else if (node.isObject()) {
      content.append('{');
      for (Map.Entry<String, JsonNode> field : node.properties()) {
        content.append(field.getKey().length()).append(':').append(field.getKey());
        flatten(field.getValue(), content);
      }
      content.append('}');
    } else {
      content.append('[');
      node.forEach(item -> flatten(item, content));
      content.append(']');
    }
  }
}
