package io.labpress.lab.internal.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import org.junit.jupiter.api.Test;

class HostNameTest {
  @Test
  void theNameGoesWithItsRealDomain() {
    HostName host = new HostName("vm", () -> "vm.corp.example");
    assertThat(host.scrub("vm:2181, vm.corp.example/10.0.0.1, vm.corp.example.log, on vm."))
        .isEqualTo("<host>:2181, <host>/10.0.0.1, <host>.log, on <host>.");
  }

  @Test
  void settingsThatShareTheNameStay() {
    String line = "add vm.overcommit_memory = 1; java.vm.name; jvm";
    assertThat(new HostName("vm", () -> "vm.corp.example").scrub(line)).isEqualTo(line);
    assertThat(new HostName("vm", () -> "vm").scrub(line)).isEqualTo(line);
  }

  @Test
  void aNameThatIsNoWordGoesWhateverFollows() {
    assertThat(new HostName("build-07", () -> "").scrub("server-build-07.out"))
        .isEqualTo("server-<host>.out");
  }

  @Test
  void aKnownDomainNeedsNoLookUp() {
    HostName host = new HostName("Studio.local", () -> fail("looked up"));
    assertThat(host.scrub("studio.local and Studio")).isEqualTo("<host> and <host>");
  }
}
