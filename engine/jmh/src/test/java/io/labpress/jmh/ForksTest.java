package io.labpress.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Timeout;
import io.labpress.lab.internal.host.Platform;
import io.labpress.lab.internal.run.CpuTimes;
import io.labpress.lab.internal.run.JvmChoice;
import io.labpress.lab.internal.run.Outcome;
import io.labpress.lab.internal.run.RunRequest;
import io.labpress.lab.internal.run.Runner;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;

public class ForksTest {
  /** Its fork holds a connection to the test for as long as it lives. */
  @Timeout(seconds = 15)
  @Fork(1)
  public static class Hanging implements Experiment {
    @Benchmark
    public int hang() throws IOException {
      try (var test = new Socket(InetAddress.getLoopbackAddress(), Integer.getInteger("port"))) {
        return test.getInputStream().read();
      }
    }

    @Override
    public void run(Lab lab) throws Exception {
      Jmh.run(lab, "never", Hanging.class);
    }
  }

  @Test
  void aForkGetsTheVariantsFlagsAndEndsWithARunThatTimesOut(@TempDir Path logs) throws Exception {
    try (var test = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Runner runner = Runner.open(0, CpuTimes::fromJdk)) {
      var jvm = new JvmChoice(JvmChoice.DEFAULT.home(), List.of("-Dport=" + test.getLocalPort()));

      Outcome outcome =
          runner.run(
              new RunRequest(
                  Hanging.class.getName(),
                  Platform.classPath(),
                  List.of(),
                  logs,
                  logs,
                  false,
                  jvm));

      assertThat(((Outcome.Broken) outcome).cause()).contains("timed out");
      test.setSoTimeout(1_000);
      try (Socket fork = test.accept()) {
        fork.setSoTimeout(5_000);
        assertThat(fork.getInputStream().read()).as("the end of the connection").isEqualTo(-1);
      }
    }
  }
}
