package io.labpress.generator.measure.result;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.labpress.generator.read.code.Digest;
import io.labpress.lab.record.Input;
import io.labpress.lab.record.RunRecord;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A result as a file. docs/results.md describes the format. */
public final class ResultJson {
  public static final int FORMAT = 1;

  private static final String CHECKSUM = "checksum";
  private static final String FAILED_LATER = "failedLaterAt";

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
    ObjectNode json = Json.object().put("format", FORMAT).put("experiment", result.experiment());
    if (result.server() != null) {
      json.put("server", result.server());
    }
    json.put("measuredAt", result.measuredAt().toString());
    stored.failedLaterAt().ifPresent(time -> json.put(FAILED_LATER, time.toString()));
    json.put("tookNanos", result.took().toNanos());
    RunRecordJson.write(record, json);
    json.set("disturbance", write(result.disturbance()));
    json.set("environment", write(result.environment()));
    json.set("code", write(result.code()));
    return Json.bytes(json.put(CHECKSUM, checksum(json)));
  }

  static Stored parse(byte[] bytes) {
    try {
      var json = new Field("the file", Json.parse(bytes));
      long format = json.get("format").whole();
      if (format > FORMAT) {
        return new Stored.Newer(format);
      }
      Result result = readResult(json);
      String claimed = json.get(CHECKSUM).text();
      if (!claimed.equals(checksum(((ObjectNode) json.node()).without(CHECKSUM)))) {
        return new Stored.Damaged("it was changed after it was written");
      }
      return new Stored.Found(
          result, Optional.ofNullable(json.get(FAILED_LATER).textOrNull()).map(Instant::parse));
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

  private static Result readResult(Field json) {
    return new Result(
        json.get("experiment").text(),
        json.get("server").textOrNull(),
        readCode(json.get("code")),
        readEnvironment(json.get("environment")),
        Instant.parse(json.get("measuredAt").text()),
        Duration.ofNanos(json.get("tookNanos").whole()),
        readDisturbance(json.get("disturbance")),
        RunRecordJson.read(json));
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

  private static JsonNode write(Result.CodeKey code) {
    ObjectNode json = Json.object();
    ObjectNode sources = json.putObject("sources");
    code.sources().forEach(source -> sources.put(source.file(), source.digest()));
    return json.put("resources", code.resources()).put("dependencies", code.dependencies());
  }

  private static Result.CodeKey readCode(Field json) {
    Map<String, Result.SourceDigest> sources =
        json.get("sources").map(source -> new Result.SourceDigest(source.name(), source.text()));
    return new Result.CodeKey(
        List.copyOf(sources.values()),
        json.get("resources").text(),
        json.get("dependencies").text());
  }

  private static JsonNode write(Result.Environment environment) {
    return Json.object()
        .put("os", environment.os())
        .put("architecture", environment.architecture())
        .put("cpus", environment.cpus())
        .put("jdk", environment.jdk())
        .put("lab", environment.lab())
        .put("libraries", environment.libraries());
  }

  private static Result.Environment readEnvironment(Field json) {
    return new Result.Environment(
        json.get("os").text(),
        json.get("architecture").text(),
        (int) json.get("cpus").whole(),
        json.get("jdk").text(),
        json.get("lab").text(),
        json.get("libraries").text());
  }

  private static JsonNode write(Result.Disturbance disturbance) {
    return Json.object()
        .put("longestPauseNanos", disturbance.longestPause().toNanos())
        .put("totalPauseNanos", disturbance.totalPause().toNanos())
        .put("otherCores", BigDecimal.valueOf(disturbance.otherCores()))
        .put("overlapped", disturbance.overlapped())
        .put("disturbed", disturbance.disturbed());
  }

  private static Result.Disturbance readDisturbance(Field json) {
    return new Result.Disturbance(
        Duration.ofNanos(json.get("longestPauseNanos").whole()),
        Duration.ofNanos(json.get("totalPauseNanos").whole()),
        json.get("otherCores").decimal().doubleValue(),
        json.get("overlapped").flag(),
        json.get("disturbed").flag());
  }
}
