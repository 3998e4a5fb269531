package io.labpress.lab;

/** What one run may record. Going past a limit breaks the run; nothing is cut. */
final class RecordingLimits {
  static final int OUTPUT_BYTES = 4 << 20;
  static final int TEXT_CHARS = 100_000;
  static final int RECORDINGS = 10_000;
  static final int ROWS = 10_000;
  static final int COLUMNS = 100;
  static final int POINTS = 10_000;
  static final int STEPS = 5_000;
  static final int OBSERVATIONS = 20_000_000;

  private RecordingLimits() {}

  static void check(long count, int limit, String what) {
    if (count > limit) {
      throw new LabException("More than " + limit + " " + what + ", which is the limit.");
    }
  }
}
