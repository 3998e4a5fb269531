package io.labpress.benchmark;

import java.util.List;

/** Times a command on one kind of input, at a size and at ten times that size. */
record Sizes(Folder work) {
  interface Filler {
    void fill(Site site, int size) throws Exception;
  }

  interface Command {
    Timing time(Site site) throws Exception;
  }

  void compare(String what, int small, Filler filler, Command command) throws Exception {
    var contest = new Contest();
    for (int size : List.of(small, small * 10)) {
      Site site = Site.labpress(work.child(what.replace(' ', '-') + size));
      filler.fill(site, size);
      contest.add(size + " " + what, () -> command.time(site));
    }
    List<Timing> timings = contest.run();
    Contest.ratio("time grew by", timings.get(1).seconds(), timings.get(0).seconds());
    Contest.ratio("memory grew by", timings.get(1).megabytes(), timings.get(0).megabytes());
  }
}
