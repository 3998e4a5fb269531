package io.labpress.generator.measure.result;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.labpress.lab.record.Steps;

/** The stored form of a step demo. */
final class StepsJson {
  private StepsJson() {}

  static JsonNode write(Steps steps) {
    ObjectNode json = RecordingJson.ofKind("steps");
    json.set("actors", Json.array(steps.actors(), StepsJson::writeActor));
    return json.set("steps", Json.array(steps.steps(), StepsJson::writeStep));
  }

  static Steps read(Field json) {
    return new Steps(
        json.get("actors").list(StepsJson::readActor), json.get("steps").list(StepsJson::readStep));
  }

  private static JsonNode writeActor(Steps.Actor actor) {
    return Json.object()
        .put("id", actor.id())
        .put("role", Json.word(actor.kind()))
        .set("name", ValueJson.write(actor.name()));
  }

  private static Steps.Actor readActor(Field json) {
    return new Steps.Actor(
        json.get("id").text(),
        json.get("role").word(Steps.Kind.class),
        ValueJson.read(json.get("name")));
  }

  private static JsonNode writeStep(Steps.Step step) {
    ObjectNode json =
        Json.object()
            .put("key", step.key())
            .put("atNanos", step.atNanos())
            .put("from", step.from());
    if (step.to() != null) {
      json.put("to", step.to());
    }
    json.put("message", step.message());
    json.set("values", Json.array(step.values(), StepsJson::writeField));
    return json.set("states", Json.array(step.states(), StepsJson::writeState));
  }

  private static Steps.Step readStep(Field json) {
    return new Steps.Step(
        json.get("key").text(),
        json.get("atNanos").whole(),
        json.get("from").text(),
        json.get("to").textOrNull(),
        json.get("message").text(),
        json.get("values").list(StepsJson::readField),
        json.get("states").list(StepsJson::readState));
  }

  private static JsonNode writeState(Steps.State state) {
    return Json.object()
        .put("actor", state.actor())
        .put("condition", Json.word(state.condition()))
        .set("fields", Json.array(state.fields(), StepsJson::writeField));
  }

  private static Steps.State readState(Field json) {
    return new Steps.State(
        json.get("actor").text(),
        json.get("condition").word(Steps.Condition.class),
        json.get("fields").list(StepsJson::readField));
  }

  private static JsonNode writeField(Steps.Field field) {
    return Json.object().put("name", field.name()).set("value", ValueJson.write(field.value()));
  }

  private static Steps.Field readField(Field json) {
    return new Steps.Field(json.get("name").text(), ValueJson.read(json.get("value")));
  }
}
