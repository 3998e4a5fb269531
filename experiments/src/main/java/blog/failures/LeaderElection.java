package blog.failures;

import static blog.failures.Bounds.within;

import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import io.labpress.lab.SideBySide;
import io.labpress.lab.Trials;
import io.labpress.lab.Values;

/** For how long do writes stop when one member of three dies or freezes, and is any lost? */
@SideBySide(seconds = 22)
public class LeaderElection implements Experiment {
  @Override
  public void run(Lab lab) throws Exception {
    Trials<FailoverTrial> trials = lab.trials(3, FailoverTrial::run);

    Samples follower = trials.sample(trial -> trial.deadFollower().longestGap());
    Samples killed = trials.sample(trial -> trial.deadLeader().longestGap());
    Samples frozen = trials.sample(trial -> trial.frozenLeader().longestGap());
    Samples afterKill = trials.sample(trial -> trial.afterKill().took());
    Samples afterFreeze = trials.sample(trial -> trial.afterFreeze().took());
    Samples stranded = trials.sample(trial -> trial.frozenLeader().ofClient(0).longestGap());
    int lost = trials.results().stream().mapToInt(FailoverTrial::lost).sum();

    lab.table("outages", "new-leader", "gap")
        .row("follower", Values.word("no-election"), follower)
        .row("killed", afterKill, killed)
        .row("frozen", afterFreeze, frozen);
    lab.value("stranded", stranded);
    lab.value(
        "acknowledged", trials.results().stream().mapToInt(FailoverTrial::acknowledged).sum());
    lab.value("lost", lost);

    lab.claim("follower-no-election", trials.all(FailoverTrial::leaderStayed));
    lab.claim("follower-gap", within(follower, 0, 2), follower);
    lab.claim("kill-elects-at-once", within(afterKill, 0.2, 4) && median(afterKill) < 2, afterKill);
    lab.claim("kill-gap", median(killed) < 3, killed);
    lab.claim("freeze-waits", within(afterFreeze, 4.5, 9) && median(afterFreeze) < 7, afterFreeze);
    lab.claim("freeze-gap", within(frozen, 4.5, 14), frozen);
    lab.claim("stranded-waits", within(stranded, 7.5, 14), stranded);
    lab.claim(
        "best-offer-wins",
        trials.all(t -> t.afterFreeze().bestOfferWon() && t.afterKill().bestOfferWon()));
    lab.claim("new-epoch", trials.all(t -> t.afterFreeze().newEpoch() && t.afterKill().newEpoch()));
    lab.claimEquals("none-lost", 0, lost);
    lab.claim("sessions-survive", trials.all(trial -> trial.sessions() == 3));
  }

  private static double median(Samples times) {
    return times.median().amount() / 1e9;
  }
}
