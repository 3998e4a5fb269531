package blog.failures;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.labpress.lab.Task;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;

/** The clients' log, which the lab sends to standard error. */
final class ClientWarnings {
  private ClientWarnings() {}

  static List<String> during(Task task) throws Exception {
    PrintStream original = System.err;
    ByteArrayOutputStream copy = new ByteArrayOutputStream();
    System.setErr(new PrintStream(copy, true, UTF_8));
    try {
      task.run();
    } finally {
      System.setErr(original);
      original.print(copy.toString(UTF_8));
    }
    return copy.toString(UTF_8).lines().toList();
  }
}
