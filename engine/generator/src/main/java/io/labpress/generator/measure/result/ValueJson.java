package io.labpress.generator.measure.result;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;

/** The stored form of a value. */
final class ValueJson {
  private ValueJson() {}

  static JsonNode write(Value value) {
    if (value instanceof Value.Quantity quantity) {
      return RecordingJson.ofKind("quantity")
          .put("amount", quantity.amount())
          .put("unit", Json.word(quantity.unit()));
    }
    if (value instanceof Value.Text text) {
      return RecordingJson.ofKind("text").put("text", text.text());
    }
    if (value instanceof Value.Word word) {
      return RecordingJson.ofKind("word").put("key", word.key());
    }
    var sample = (Value.Sample) value;
    return RecordingJson.ofKind("sample")
        .put("unit", Json.word(sample.unit()))
        .put("n", sample.n())
        .put("fromTrials", sample.fromTrials())
        .put("warmUp", sample.warmUp())
        .put("min", sample.min())
        .put("median", sample.median())
        .put("p95", sample.p95())
        .put("p99", sample.p99())
        .put("max", sample.max())
        .set("curve", Json.array(sample.curve(), DecimalNode::valueOf));
  }

  static Value read(Field json) {
    String kind = json.get("kind").text();
    return switch (kind) {
      case "quantity" ->
          new Value.Quantity(json.get("amount").decimal(), json.get("unit").word(Unit.class));
      case "text" -> new Value.Text(json.get("text").text());
      case "word" -> new Value.Word(json.get("key").text());
      case "sample" ->
          new Value.Sample(
              json.get("unit").word(Unit.class),
              json.get("n").whole(),
              json.get("fromTrials").flag(),
              json.get("warmUp").whole(),
              json.get("min").decimal(),
              json.get("median").decimal(),
              json.get("p95").decimal(),
              json.get("p99").decimal(),
              json.get("max").decimal(),
              json.get("curve").list(Field::decimal));
      default -> throw new IllegalArgumentException("\"" + kind + "\" is no kind of value");
    };
  }
}
