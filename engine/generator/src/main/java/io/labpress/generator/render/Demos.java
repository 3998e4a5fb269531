package io.labpress.generator.render;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.labpress.generator.render.reference.Block;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.BlockViews;
import io.labpress.generator.render.view.Origin;
import io.labpress.lab.record.Steps;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Prepares a step demo: a list for every reader, and JSON for the player. */
final class Demos {
  private static final JsonFactory JSON = new JsonFactory();

  private final Block.Demo demo;
  private final Map<String, Integer> places = new HashMap<>();

  private Demos(Block.Demo demo) {
    this.demo = demo;
    demo.actors().forEach(actor -> places.put(actor.id(), places.size()));
  }

  static BlockViews.Demo viewOf(Block.Demo demo, Origin origin, Words words) {
    var demos = new Demos(demo);
    List<BlockViews.Step> steps = demo.steps().stream().map(demos::stepOf).toList();
    return new BlockViews.Demo(
        origin, demo.caption(), demos.tiers(words), steps, steps.size(), demos.json());
  }

  private List<BlockViews.Tier> tiers(Words words) {
    List<BlockViews.Tier> tiers = new ArrayList<>();
    for (Steps.Kind kind : Steps.Kind.values()) {
      List<BlockViews.Actor> actors =
          demo.actors().stream()
              .filter(actor -> actor.kind() == kind)
              .map(actor -> new BlockViews.Actor(placeOf(actor.id()), actor.name()))
              .toList();
      if (!actors.isEmpty()) {
        tiers.add(new BlockViews.Tier(nameOf(kind), words.get(nameOf(kind)), actors));
      }
    }
    return tiers;
  }

  private BlockViews.Step stepOf(Block.Step step) {
    String to = step.to() == null ? "" : actorName(step.to());
    return new BlockViews.Step(
        step.caption(), step.time(), actorName(step.from()), to, step.message());
  }

  /** With every {@code <} escaped, nothing in it can end the script element that holds it. */
  private String json() {
    var out = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(out)) {
      json.writeStartObject();
      json.writeArrayFieldStart("actors");
      for (Block.Actor actor : demo.actors()) {
        json.writeString(actor.name().text());
      }
      json.writeEndArray();
      json.writeArrayFieldStart("steps");
      for (Block.Step step : demo.steps()) {
        write(json, step);
      }
      json.writeEndArray();
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString().replace("<", "\\u003c");
  }

  private void write(JsonGenerator json, Block.Step step) throws IOException {
    json.writeStartObject();
    json.writeNumberField("from", placeOf(step.from()));
    if (step.to() != null) {
      json.writeNumberField("to", placeOf(step.to()));
    }
    json.writeStringField("message", step.message());
    json.writeArrayFieldStart("states");
    for (Block.State state : step.states()) {
      json.writeStartObject();
      json.writeNumberField("actor", placeOf(state.actor()));
      json.writeStringField("condition", nameOf(state.condition()));
      json.writeArrayFieldStart("fields");
      for (Block.Field field : state.fields()) {
        json.writeArray(new String[] {field.name().text(), field.value().text()}, 0, 2);
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private String actorName(String id) {
    return demo.actors().get(placeOf(id)).name().text();
  }

  private int placeOf(String id) {
    return Objects.requireNonNull(places.get(id), id);
  }

  private static String nameOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
