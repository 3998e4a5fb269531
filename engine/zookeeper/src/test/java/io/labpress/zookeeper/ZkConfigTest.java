package io.labpress.zookeeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.labpress.lab.run.Debug;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ZkConfigTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "maxClientCnxns",
        "autopurge.snapRetainCount",
        "maxCnxns",
        "snapCount",
        "forceSync",
        "fsync.warningthresholdms",
        "authProvider.1",
        "ssl.keyStore.location"
      })
  void acceptsWhatTheServerReads(String name) {
    assertThatCode(() -> describe(name)).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource({
    "maxClientCnxn, Check its spelling",
    "ticktime, Check its spelling",
    "snapRetainCount, Check its spelling",
    "zookeeper.maxCnxns, jvmFlag(\"-Dzookeeper.maxCnxns=...\")",
    "jute.maxbuffer, jvmFlag(\"-Djute.maxbuffer=...\")",
    "znode.container.checkIntervalMs, jvmFlag(\"-Dznode.container.checkIntervalMs=...\")"
  })
  void refusesWhatTheServerWouldIgnore(String name, String advice) {
    assertThatThrownBy(() -> describe(name))
        .rootCause()
        .hasMessageStartingWith("ZooKeeper 3.9.6 has no setting \"" + name + "\"")
        .hasMessageContaining(advice);
  }

  @ParameterizedTest
  @ValueSource(strings = {"clientPortAddress", "dataDir", "admin.enableServer", "server.4"})
  void refusesWhatTheLabManages(String name) {
    assertThatThrownBy(() -> ZkConfig.defaults().set(name, "x")).hasMessageContaining("manages");
  }

  @Test
  void refusesValuesThatZooCfgWouldMisread() {
    assertThatThrownBy(() -> ZkConfig.defaults().set("tickTime", "1\nsnapCount=2"))
        .hasMessageContaining("one line");
    assertThatThrownBy(() -> ZkConfig.defaults().set("tickTime", Duration.ofSeconds(1)))
        .hasMessageContaining("as a number");
  }

  @Test
  void letsAFlagChooseAnotherCollector() {
    assertThat(ZkConfig.defaults().heapMebibytes(64).jvmFlag("-XX:+UseSerialGC").allJvmFlags())
        .containsExactly("-Xms64m", "-Xmx64m", "-XX:+UseSerialGC");
  }

  private static void describe(String name) throws Exception {
    Debug.record(lab -> new ServerSpecs(lab).standalone(ZkConfig.defaults().set(name, 1)));
  }
}
