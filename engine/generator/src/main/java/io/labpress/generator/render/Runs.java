package io.labpress.generator.render;

import io.labpress.generator.code.Lookup;
import io.labpress.generator.link.Addresses;
import io.labpress.generator.reference.Cited;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.Origin;
import io.labpress.generator.render.view.Run;
import io.labpress.generator.result.Result;
import io.labpress.generator.text.Format;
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
final class Runs {
  private Runs() {}

  static Run of(Sheet sheet, Cited cited) {
    Words words = sheet.words();
    List<Run.OtherVersion> others = new ArrayList<>();
    for (Result other : cited.otherVersions()) {
      String server = String.valueOf(other.server());
      others.add(
          new Run.OtherVersion(
              server, sheet.href(Addresses.result(other)), conditionsOf(other, words)));
    }
    return new Run(
        originOf(sheet, cited),
        conditionsOf(cited.result(), words),
        cited.result().record().tools().stream().map(tool -> programOf(tool, words)).toList(),
        cited.claims().stream().map(claim -> new Run.Finding(claim.words(), claim.held())).toList(),
        others);
  }

  static Origin originOf(Sheet sheet, Cited cited) {
    boolean ambiguous = sheet.site().code().lookup(cited.simpleName()) instanceof Lookup.Ambiguous;
    String name = ambiguous ? cited.experiment() : cited.simpleName();
    return new Origin(
        name,
        sheet.href(Addresses.source(sheet.edition().language(), cited.experiment())),
        sheet.href(Addresses.result(cited.result())),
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

  private static Run.Program programOf(Tool tool, Words words) {
    return new Run.Program(
        words.get(tool.role() == Tool.Role.SERVER ? "serverTool" : "clientTool"),
        tool.name(),
        tool.version(),
        tool.settings().stream()
            .map(each -> each.value().isEmpty() ? each.name() : each.name() + "=" + each.value())
            .toList());
  }

  private static Run.Conditions conditionsOf(Result result, Words words) {
    Result.Environment machine = result.environment();
    return new Run.Conditions(
        words.moment(result.measuredAt()),
        shown(result.took()),
        machine.os(),
        machine.architecture(),
        words.count("cpus", machine.cpus()),
        machine.jdk(),
        noteOn(result.disturbance(), words));
  }

  private static String noteOn(Result.Disturbance disturbance, Words words) {
    if (!disturbance.disturbed()) {
      return "";
    }
    BigDecimal cores =
        BigDecimal.valueOf(disturbance.otherCores()).setScale(1, RoundingMode.HALF_UP);
    return words.with(
        "disturbed", "longest", shown(disturbance.longestPause()), "cores", cores.toPlainString());
  }

  private static String shown(Duration duration) {
    return Format.AUTOMATIC.quantity(BigDecimal.valueOf(duration.toNanos()), Unit.NANOSECONDS);
  }
}
