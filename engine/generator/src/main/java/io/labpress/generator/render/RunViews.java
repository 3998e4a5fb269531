package io.labpress.generator.render;

import io.labpress.generator.check.link.Addresses;
import io.labpress.generator.measure.result.Result;
import io.labpress.generator.read.code.Lookup;
import io.labpress.generator.render.reference.CitedResult;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.Origin;
import io.labpress.generator.render.view.RunView;
import io.labpress.generator.shared.text.Format;
import io.labpress.lab.record.Tool;
import io.labpress.lab.record.Unit;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says how a result came about, from the result alone: the machine that builds has no part. */
final class RunViews {
  private RunViews() {}

  static RunView of(PageContext context, CitedResult cited) {
    Words words = context.words();
    List<RunView.OtherVersion> others = new ArrayList<>();
    for (Result other : cited.otherVersions()) {
      String server = String.valueOf(other.server());
      others.add(
          new RunView.OtherVersion(
              server,
              context.href(Addresses.result(other.experiment(), other.server())),
              conditionsOf(other, words)));
    }
    return new RunView(
        originOf(context, cited),
        conditionsOf(cited.result(), words),
        cited.result().record().tools().stream().map(tool -> programOf(tool, words)).toList(),
        cited.claims().stream()
            .map(claim -> new RunView.Finding(claim.words(), claim.held()))
            .toList(),
        others);
  }

  static Origin originOf(PageContext context, CitedResult cited) {
    boolean ambiguous =
        context.site().code().lookup(cited.simpleName()) instanceof Lookup.Ambiguous;
    String name = ambiguous ? cited.experiment() : cited.simpleName();
    return new Origin(
        name,
        context.href(Addresses.source(context.edition().language(), cited.experiment())),
        context.href(Addresses.result(cited.result().experiment(), cited.result().server())),
        "mvn site-build -Dsite.rerun=" + name);
  }

  /** The servers, clients, JDK and system in one line. */
  static String toolsOf(Result result, Words words) {
    return Stream.concat(
            result.record().tools().stream().map(tool -> tool.name() + " " + tool.version()),
            Stream.of("JDK " + result.environment().jdk(), result.environment().os()))
        .distinct()
        .collect(Collectors.joining(words.get("comma")));
  }

  private static RunView.Program programOf(Tool tool, Words words) {
    return new RunView.Program(
        words.get(tool.role() == Tool.Role.SERVER ? "serverTool" : "clientTool"),
        tool.name(),
        tool.version(),
        tool.settings().stream()
            .map(each -> each.value().isEmpty() ? each.name() : each.name() + "=" + each.value())
            .toList());
  }

  private static RunView.Conditions conditionsOf(Result result, Words words) {
    Result.Environment machine = result.environment();
    return new RunView.Conditions(
        words.moment(result.measuredAt()),
        shown(result.took()),
        machine.os(),
        machine.architecture(),
        words.count("cpus", machine.cpus()),
        machine.jdk(),
        noteOn(result.disturbance(), words));
  }

  private static String noteOn(Result.Disturbance disturbance, Words words) {
    Double otherCores = disturbance.otherCores();
    if (otherCores == null) {
      return disturbance.disturbed()
          ? words.with("paused", "longest", shown(disturbance.longestPause()))
          : words.get("disturbanceNotKnown");
    }
    if (!disturbance.disturbed()) {
      return "";
    }
    BigDecimal cores = BigDecimal.valueOf(otherCores).setScale(1, RoundingMode.HALF_UP);
    return words.with(
        "disturbed", "longest", shown(disturbance.longestPause()), "cores", cores.toPlainString());
  }

  private static String shown(Duration duration) {
    return Format.AUTOMATIC.quantity(BigDecimal.valueOf(duration.toNanos()), Unit.NANOSECONDS);
  }
}
