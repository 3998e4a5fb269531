package io.labpress.generator.measure.result;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.labpress.lab.record.Chart;
import io.labpress.lab.record.Claim;
import io.labpress.lab.record.Output;
import io.labpress.lab.record.Recording;
import io.labpress.lab.record.Steps;
import io.labpress.lab.record.Table;
import io.labpress.lab.record.Value;

/** The stored form of a recording. */
final class RecordingJson {
  private RecordingJson() {}

  static ObjectNode ofKind(String kind) {
    return Json.object().put("kind", kind);
  }

  static JsonNode write(Recording recording) {
    if (recording instanceof Output output) {
      return ofKind("output").set("lines", Json.lines(output.text()));
    }
    if (recording instanceof Claim claim) {
      return ofKind("claim").put("held", claim.held()).put("observed", claim.observed());
    }
    if (recording instanceof Table table) {
      ObjectNode json = ofKind("table");
      json.set("columns", Json.array(table.columns(), TextNode::valueOf));
      return json.set("rows", Json.array(table.rows(), RecordingJson::writeRow));
    }
    if (recording instanceof Chart chart) {
      return ofKind("chart")
          .put("drawnAs", Json.word(chart.kind()))
          .put("xAxis", chart.xAxis())
          .put("yAxis", chart.yAxis())
          .set("series", Json.array(chart.series(), RecordingJson::writeSeries));
    }
    if (recording instanceof Steps steps) {
      return StepsJson.write(steps);
    }
    return ValueJson.write((Value) recording);
  }

  static Recording read(Field json) {
    return switch (json.get("kind").text()) {
      case "output" -> new Output(json.get("lines").lines());
      case "claim" -> new Claim(json.get("held").flag(), json.get("observed").text());
      case "table" ->
          new Table(
              json.get("columns").list(Field::text), json.get("rows").list(RecordingJson::readRow));
      case "chart" ->
          new Chart(
              json.get("drawnAs").word(Chart.Kind.class),
              json.get("xAxis").text(),
              json.get("yAxis").text(),
              json.get("series").list(RecordingJson::readSeries));
      case "steps" -> StepsJson.read(json);
      default -> ValueJson.read(json);
    };
  }

  private static JsonNode writeRow(Table.Row row) {
    ObjectNode json = Json.object().put("key", row.key());
    json.set("heading", ValueJson.write(row.heading()));
    return json.set("cells", Json.array(row.cells(), ValueJson::write));
  }

  private static Table.Row readRow(Field json) {
    return new Table.Row(
        json.get("key").text(),
        ValueJson.read(json.get("heading")),
        json.get("cells").list(ValueJson::read));
  }

  private static JsonNode writeSeries(Chart.Series series) {
    ObjectNode json = Json.object().set("name", ValueJson.write(series.name()));
    return json.set("points", Json.array(series.points(), RecordingJson::writePoint));
  }

  private static Chart.Series readSeries(Field json) {
    return new Chart.Series(
        ValueJson.read(json.get("name")), json.get("points").list(RecordingJson::readPoint));
  }

  private static JsonNode writePoint(Chart.Point point) {
    ObjectNode json = Json.object().set("x", ValueJson.write(point.x()));
    return json.set("y", ValueJson.write(point.y()));
  }

  private static Chart.Point readPoint(Field json) {
    return new Chart.Point(ValueJson.read(json.get("x")), ValueJson.read(json.get("y")));
  }
}
