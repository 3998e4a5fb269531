package io.labpress.generator.render.theme;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.Map;

/** The names that a template may use in a record: its components, and nothing else. */
final class Accessors {
  private static final ClassValue<Map<String, Method>> BY_TYPE =
      new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
          Map<String, Method> accessors = new HashMap<>();
          for (RecordComponent component :
              type.isRecord() ? type.getRecordComponents() : new RecordComponent[0]) {
            Method accessor = component.getAccessor();
            // Spares an access check on every call.
            accessor.setAccessible(true);
            accessors.put(component.getName(), accessor);
          }
          return accessors;
        }
      };

  private Accessors() {}

  static Map<String, Method> of(Class<?> type) {
    return BY_TYPE.get(type);
  }
}
