package io.labpress.generator.shared;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;

/** A record class's accessors, by name and in order, and its canonical constructor. */
public record RecordAccess(Map<String, Method> accessors, Constructor<?> constructor) {
  private static final ClassValue<RecordAccess> BY_TYPE =
      new ClassValue<>() {
        @Override
        protected RecordAccess computeValue(Class<?> type) {
          Map<String, Method> accessors = new LinkedHashMap<>();
          for (RecordComponent component : type.getRecordComponents()) {
            component.getAccessor().setAccessible(true);
            accessors.put(component.getName(), component.getAccessor());
          }
          var types = accessors.values().stream().map(Method::getReturnType);
          try {
            Constructor<?> canonical = type.getDeclaredConstructor(types.toArray(Class<?>[]::new));
            canonical.setAccessible(true);
            return new RecordAccess(accessors, canonical);
          } catch (NoSuchMethodException e) {
            throw new LinkageError("Every record has its canonical constructor", e);
          }
        }
      };

  public static RecordAccess of(Class<?> record) {
    return BY_TYPE.get(record);
  }

  /** None for a class that is no record. */
  public static Map<String, Method> accessorsOf(Class<?> type) {
    return Record.class.isAssignableFrom(type) ? of(type).accessors : Map.of();
  }
}
