package io.labpress.generator.measure.result;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A named part of a JSON tree, read strictly: where it is missing or of another type, reading it
 * throws {@link IllegalArgumentException}.
 */
record Field(String name, JsonNode node) {
  Field get(String child) {
    return new Field(child, node.path(child));
  }

  boolean has(String child) {
    return node.has(child);
  }

  String text() {
    return expect(node.isTextual(), "a string").textValue();
  }

  @Nullable String textOrNull() {
    return node.isMissingNode() ? null : text();
  }

  String lines() {
    return String.join("\n", list(Field::text));
  }

  BigDecimal decimal() {
    return expect(node.isNumber(), "a number").decimalValue();
  }

  long whole() {
    return expect(node.isNumber() && decimal().scale() == 0, "a whole number").longValue();
  }

  boolean flag() {
    return expect(node.isBoolean(), "true or false").booleanValue();
  }

  <E extends Enum<E>> E word(Class<E> type) {
    return Enum.valueOf(type, text().toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  <T> List<T> list(Function<Field, T> form) {
    var items = new ArrayList<T>(node.size());
    for (JsonNode item : expect(node.isArray(), "a list")) {
      items.add(form.apply(new Field(name, item)));
    }
    return List.copyOf(items);
  }

  <T> Map<String, T> map(Function<Field, T> form) {
    var items = new LinkedHashMap<String, T>();
    for (Map.Entry<String, JsonNode> item : expect(node.isObject(), "an object").properties()) {
      items.put(item.getKey(), form.apply(get(item.getKey())));
    }
    return items;
  }

  private JsonNode expect(boolean found, String type) {
    if (!found) {
      throw new IllegalArgumentException("\"" + name + "\" should be " + type);
    }
    return node;
  }
}
