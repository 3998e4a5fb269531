package io.labpress.generator.measure;

import io.labpress.generator.code.BlogClass;
import io.labpress.generator.code.CodeIndex;
import io.labpress.generator.code.Lookup;
import io.labpress.generator.folder.BlogFolder;
import io.labpress.generator.problem.Console;
import io.labpress.generator.problem.Location;
import io.labpress.generator.problem.Nearest;
import io.labpress.generator.problem.Problems;
import io.labpress.generator.problem.Refusal;
import io.labpress.generator.result.Result;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Gets results for a blog's experiments: stored ones where they are current, new ones otherwise.
 * One serves a whole command. Its caller holds the blog's lock and runs one plan at a time.
 */
public final class Measurer {
  private final Context context;

  public Measurer(BlogFolder folder, Dependencies dependencies, Options options, Console console) {
    context = Context.of(folder, dependencies, options, console);
  }

  /** Reads the dependencies ahead of the first plan. Another thread may do this meanwhile. */
  public void warmUp() {
    var classPaths = new ClassPaths(context.dependencies(), context.jars());
    classPaths.main().forEach(classPaths::contentOf);
  }

  /**
   * Quick: it compiles nothing and starts no experiment. With a shard, it covers only that share.
   *
   * @throws Refusal if {@code -Dsite.rerun} names something that is not a cited experiment
   */
  public Plan plan(CodeIndex code, List<Demand> demands, Problems problems) {
    List<Demand> share =
        context.options().shard().map(shard -> shard.shareOf(demands)).orElse(demands);
    return new Planner(context, code, forced(code, demands), problems).plan(share);
  }

  /**
   * Runs one experiment, cited or not, and stores its result for builds to reuse.
   *
   * @param demands the articles', so that a report of drift can name their lines
   * @return what it recorded if it ran to its end, even with a refuted claim
   * @throws Refusal if there is no such class
   */
  public Optional<Result> runOne(
      CodeIndex code, String name, List<Demand> demands, Problems problems)
      throws InterruptedException {
    if (context.options().frozen() || context.options().shard().isPresent()) {
      throw new Refusal("site-run runs one experiment. Leave out -Dsite.frozen and -Dsite.shard.");
    }
    BlogClass type = find(code, name, "-Dexperiment");
    String experiment = type.qualifiedName();
    List<Demand.Citation> citations =
        demands.stream()
            .filter(cited -> cited.experiment().equals(experiment))
            .map(Demand::citations)
            .findFirst()
            .orElse(List.of(new Demand.Citation(Location.wholeFile(type.file().name()), "")));
    var demand = new Demand(experiment, citations, false, List.of());
    Plan plan = new Planner(context, code, Set.of(experiment), problems).plan(List.of(demand));
    plan.run(problems, () -> {});
    return plan.finishedRunOf(new Job(experiment, null));
  }

  /** A pin holds against {@code all}, but not against the experiment's own name. */
  private Set<String> forced(CodeIndex code, List<Demand> demands) {
    var forced = new HashSet<String>();
    for (String name : context.options().rerun()) {
      if (name.equals(Options.ALL)) {
        demands.stream()
            .filter(demand -> !demand.pinnedOnly())
            .forEach(demand -> forced.add(demand.experiment()));
        continue;
      }
      String experiment = find(code, name, "-Dsite.rerun").qualifiedName();
      if (demands.stream().noneMatch(demand -> demand.experiment().equals(experiment))) {
        throw new Refusal(
            "-Dsite.rerun names %s, which no article cites. To run it by itself: mvn site-run -Dexperiment=%s"
                .formatted(name, name));
      }
      forced.add(experiment);
    }
    return forced;
  }

  private static BlogClass find(CodeIndex code, String name, String option) {
    Lookup lookup = code.lookup(name);
    if (lookup instanceof Lookup.Unknown unknown) {
      throw new Refusal(
          "%s names %s, but the blog has no such top-level class.%s"
              .formatted(option, name, Nearest.hint(name, unknown.validNames())));
    }
    if (lookup instanceof Lookup.Ambiguous ambiguous) {
      throw new Refusal(
          "%s names %s, which could be %s. Give the qualified name."
              .formatted(option, name, String.join(" or ", ambiguous.qualifiedNames())));
    }
    return ((Lookup.Found) lookup).type();
  }
}
