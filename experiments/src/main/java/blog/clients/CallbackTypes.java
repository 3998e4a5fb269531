package blog.clients;

import static java.util.stream.Collectors.joining;

import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.lab.TableRecorder;
import io.labpress.lab.Values;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.zookeeper.AsyncCallback;
import org.apache.zookeeper.ZooKeeper;

/** Which callback interfaces does the client's jar have, and which calls take each? */
@SideBySide
public class CallbackTypes implements Experiment {
  @Override
  public void run(Lab lab) {
    List<Class<?>> callbacks = new ArrayList<>(List.of(AsyncCallback.class.getClasses()));
    callbacks.sort(Comparator.comparing(Class::getSimpleName));

    TableRecorder table = lab.table("callbacks", "purpose", "taken-by", "receives");
    Set<String> seen = new TreeSet<>();
    Set<String> takeTwo = new TreeSet<>();
    for (Class<?> callback : callbacks) {
      List<String> calls = callsThatTake(callback);
      calls.stream().filter(call -> !seen.add(call)).forEach(takeTwo::add);
      String name = callback.getSimpleName();
      table.headedRow(
          name,
          name,
          Values.word("for-" + name),
          String.join(", ", calls),
          parameters(callback.getMethods()[0]));
    }
    lab.value("count", callbacks.size());
    lab.claim("all-in-use", callbacks.stream().noneMatch(c -> callsThatTake(c).isEmpty()));
    lab.claimEquals("two-take-two", Set.of("create", "getChildren"), takeTwo);
  }

  private static List<String> callsThatTake(Class<?> callback) {
    return Stream.of(ZooKeeper.class.getMethods())
        .filter(method -> List.of(method.getParameterTypes()).contains(callback))
        .map(Method::getName)
        .distinct()
        .sorted()
        .toList();
  }

  private static String parameters(Method method) {
    return Stream.of(method.getGenericParameterTypes())
        .map(type -> type.getTypeName().replaceAll("\\w+\\.", ""))
        .collect(joining(", "));
  }
}
