package io.labpress.lab.workload;

import io.labpress.lab.Lab;
import io.labpress.lab.Moment;
import io.labpress.lab.internal.session.RecordingLimits;
import io.labpress.lab.workload.Operation.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Clients that repeat an operation beside the experiment, until {@link #stop} or the lab's end. */
public final class Workload<R> {
  private static final Duration LAST_ANSWER = Duration.ofSeconds(1);

  private final Lab lab;
  private final Moment started = Moment.now();
  private final CountDownLatch running;
  private final List<Operation<R>> operations = new ArrayList<>();
  private final Map<Integer, Operation<R>> underWay = new HashMap<>();
  private final Map<Integer, Moment> latestDoneBegan = new HashMap<>();
  private final int clients;
  private int numbers;
  private boolean stopped;

  private Workload(Lab lab, int clients) {
    this.lab = lab;
    this.clients = clients;
    this.running = new CountDownLatch(clients);
  }

  /** Begins to describe a workload. A client is whatever the operation needs. */
  public static <C> WorkloadSpec<C> of(Lab lab, List<C> clients) {
    return new WorkloadSpec<>(lab, clients);
  }

  static <C, R> Workload<R> start(WorkloadSpec<C> spec, WorkloadSpec.Call<C, R> call) {
    Workload<R> workload = new Workload<>(spec.lab, spec.clients.size());
    IntStream.range(0, spec.clients.size())
        .forEach(client -> spec.lab.background(() -> workload.repeat(spec, client, call)));
    return workload;
  }

  /** Waits up to 30 s until each client has had a call acknowledged that it began from now on. */
  public void awaitProgress() throws Exception {
    Moment now = Moment.now();
    lab.await("an acknowledged operation of every client", () -> allDoneSince(now));
  }

  /**
   * Ends the workload. A call that is still unanswered a second later counts as unknown. That wait
   * is no part of the history, in which it would look like an outage of the other clients.
   */
  public History<R> stop() throws InterruptedException {
    Moment end;
    synchronized (this) {
      stopped = true;
      end = Moment.now();
    }
    boolean answered = running.await(LAST_ANSWER.toNanos(), TimeUnit.NANOSECONDS);
    synchronized (this) {
      List<Operation<R>> all = new ArrayList<>(operations);
      if (!answered) {
        underWay.values().forEach(open -> all.add(ended(open, Outcome.UNKNOWN, null, null)));
      }
      all.sort(Comparator.comparingInt(Operation::number));
      return new History<>(started, end, all);
    }
  }

  private <C> void repeat(WorkloadSpec<C> spec, int client, WorkloadSpec.Call<C, R> call)
      throws Exception {
    for (Operation<R> open = begin(client); open != null; open = begin(client)) {
      Operation<R> whole;
      try {
        whole = ended(open, Outcome.DONE, call.make(spec.clients.get(client), open.number()), null);
      } catch (InterruptedException scopeEnded) {
        throw scopeEnded;
      } catch (Exception e) {
        whole = ended(open, spec.outcomeOf(e), null, e);
      }
      keep(whole);
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      lab.sleep(spec.pause);
    }
    running.countDown();
  }

  private synchronized @Nullable Operation<R> begin(int client) {
    if (stopped) {
      return null;
    }
    RecordingLimits.check(numbers + 1L, RecordingLimits.OPERATIONS, "operations in one workload");
    Moment now = Moment.now();
    Operation<R> open = new Operation<>(client, numbers++, now, now, Outcome.UNKNOWN, null, null);
    underWay.put(client, open);
    return open;
  }

  private Operation<R> ended(
      Operation<R> open, Outcome outcome, @Nullable R result, @Nullable Exception error) {
    return new Operation<>(
        open.client(), open.number(), open.start(), Moment.now(), outcome, result, error);
  }

  private synchronized void keep(Operation<R> operation) {
    underWay.remove(operation.client());
    operations.add(operation);
    if (operation.isDone()) {
      latestDoneBegan.put(operation.client(), operation.start());
    }
  }

  private synchronized boolean allDoneSince(Moment moment) {
    return latestDoneBegan.values().stream().filter(moment::isBefore).count() == clients;
  }
}
