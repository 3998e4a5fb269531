package io.labpress.lab.internal.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.labpress.lab.LabException;
import io.labpress.lab.internal.host.Scrubber;
import io.labpress.lab.record.RecordedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** Reads the files that a run records, within the limits and without what must stay private. */
public final class FileRecorder {
  private static final Set<String> MARKUP = Set.of("svg", "html", "htm", "xhtml", "xml");

  private final Scrubber scrubber;
  private final AtomicLong total = new AtomicLong();

  FileRecorder(Scrubber scrubber) {
    this.scrubber = scrubber;
  }

  public RecordedFile read(String name, Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw LabException.rejection("\"" + name + "\": There is no file " + file + " to record.");
    }
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(RecordingLimits.FILE_BYTES + 1);
    }
    RecordingLimits.check(
        bytes.length, RecordingLimits.FILE_BYTES, "bytes in the file \"" + name + "\"");
    RecordingLimits.check(
        total.addAndGet(bytes.length),
        RecordingLimits.ALL_FILES_BYTES,
        "bytes of files in one run");
    String extension =
        String.valueOf(file.getFileName())
            .toLowerCase(Locale.ROOT)
            .replaceFirst("(?s)^.*?(?:\\.([a-z0-9]{1,12}))?$", "$1");
    return RecordedFile.of(extension, scrubbed(name, extension, bytes));
  }

  private byte[] scrubbed(String name, String extension, byte[] bytes) {
    String text = new String(bytes, UTF_8);
    if (extension.equals("log")) {
      return scrubber.scrub(text).getBytes(UTF_8);
    }
    boolean isText = text.indexOf(0) < 0 && Arrays.equals(text.getBytes(UTF_8), bytes);
    if (isText) {
      return (MARKUP.contains(extension)
              ? scrubber.scrubMarkup(text)
              : scrubber.scrubRecorded(text))
          .getBytes(UTF_8);
    }
    if (scrubber.holdsPathOrPassword(text)) {
      throw LabException.rejection(
          ("\"%s\": The file holds a local path or a password, which cannot be taken out of a binary"
                  + " file. Record a text or a picture that is made from it.")
              .formatted(name));
    }
    return bytes;
  }
}
