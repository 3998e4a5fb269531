package io.labpress.lab.internal.session;

import io.labpress.lab.LabException;

/** What one run may record. Going past a limit breaks the run; nothing is cut. */
public final class RecordingLimits {
  public static final int OUTPUT_BYTES = 4 << 20;
  public static final int FILE_BYTES = 4 << 20;
  public static final int ALL_FILES_BYTES = 16 << 20;
  public static final int TEXT_CHARS = 100_000;
  public static final int RECORDINGS = 10_000;
  public static final int ROWS = 10_000;
  public static final int COLUMNS = 100;
  public static final int POINTS = 10_000;
  public static final int STEPS = 5_000;
  public static final int OPERATIONS = 1_000_000;
  public static final int OBSERVATIONS = 20_000_000;

  private RecordingLimits() {}

  public static void check(long count, int limit, String what) {
    if (count > limit) {
      throw LabException.rejection("More than " + limit + " " + what + ", which is the limit.");
    }
  }
}
