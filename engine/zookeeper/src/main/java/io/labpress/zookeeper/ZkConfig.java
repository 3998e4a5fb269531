package io.labpress.zookeeper;

import io.labpress.lab.LabException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** How one server differs from ZooKeeper's defaults. Each method returns a changed copy. */
public final class ZkConfig {
  /** What keeps a server in its own folder, on loopback and able to answer the lab. */
  private static final Pattern MANAGED =
      Pattern.compile(
          "dataDir|dataLogDir|dynamicConfigFile|server\\..*|(client|secureClient)Port(Address)?"
              + "|observerMasterPort|quorumListenOnAllIPs|admin\\..*|4lw\\.commands\\.whitelist");

  private final Map<String, String> settings;
  private final List<String> jvmFlags;
  private final int heapMebibytes;

  private ZkConfig(Map<String, String> settings, List<String> jvmFlags, int heapMebibytes) {
    this.settings = settings;
    this.jvmFlags = jvmFlags;
    this.heapMebibytes = heapMebibytes;
  }

  /** A tick of 2 s, a heap of 256 MiB under G1, and ZooKeeper's defaults for the rest. */
  public static ZkConfig defaults() {
    return new ZkConfig(Map.of(), List.of(), 256);
  }

  /** A line of zoo.cfg. A name that the server would ignore is refused when it starts. */
  public ZkConfig set(String name, Object value) {
    if (MANAGED.matcher(name).matches()) {
      throw LabException.rejection(
          "The lab manages \"" + name + "\", so an experiment cannot set it.");
    }
    if (value instanceof Duration) {
      throw LabException.rejection("Give \"" + name + "\" as a number in ZooKeeper's unit for it.");
    }
    if (!(name + "=" + value).matches("[\\w.-]+=[ -~&&[^\\\\]]*")) {
      throw LabException.rejection(
          "A setting is one line of ASCII without backslashes, unlike \"" + name + "\".");
    }
    Map<String, String> changed = new LinkedHashMap<>(settings);
    changed.put(name, value.toString());
    return new ZkConfig(changed, jvmFlags, heapMebibytes);
  }

  /** One flag for the server's JVM, such as {@code -Dznode.container.checkIntervalMs=500}. */
  public ZkConfig jvmFlag(String flag) {
    if (!flag.startsWith("-")) {
      throw LabException.rejection("A JVM flag starts with a hyphen, unlike \"" + flag + "\".");
    }
    if (flag.startsWith("-Xmx") || flag.startsWith("-Xms")) {
      throw LabException.rejection("Use heapMebibytes(...) instead of " + flag + ".");
    }
    List<String> changed = new ArrayList<>(jvmFlags);
    changed.add(flag);
    return new ZkConfig(settings, changed, heapMebibytes);
  }

  /** The size of the heap, which neither grows nor shrinks. */
  public ZkConfig heapMebibytes(int size) {
    return new ZkConfig(settings, jvmFlags, size);
  }

  Map<String, String> settings() {
    return Collections.unmodifiableMap(settings);
  }

  /** The JVM would choose heap and collector by the machine's size, and so change the figures. */
  List<String> allJvmFlags() {
    List<String> all = new ArrayList<>();
    all.add("-Xms" + heapMebibytes + "m");
    all.add("-Xmx" + heapMebibytes + "m");
    if (jvmFlags.stream().noneMatch(flag -> flag.matches("-XX:\\+Use\\w+GC"))) {
      all.add("-XX:+UseG1GC");
    }
    all.addAll(jvmFlags);
    return all;
  }
}
