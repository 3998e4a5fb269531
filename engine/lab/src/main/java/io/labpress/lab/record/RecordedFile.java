package io.labpress.lab.record;

import java.util.Base64;

/**
 * A picture, a log or any other file that is kept with the run.
 *
 * @param extension of its name, in lower case and without the dot; may be empty
 */
public record RecordedFile(String extension, String base64) implements Recording {
  /** A file with this content. */
  public static RecordedFile of(String extension, byte[] content) {
    return new RecordedFile(extension, Base64.getEncoder().encodeToString(content));
  }

  /** The content. */
  public byte[] bytes() {
    return Base64.getDecoder().decode(base64);
  }

  /** The length of the content, in bytes. */
  public long size() {
    int padding = base64.endsWith("==") ? 2 : base64.endsWith("=") ? 1 : 0;
    return base64.length() / 4 * 3L - padding;
  }

  /** What to call a copy of it that was recorded under that name. */
  public String fileName(String name) {
    return extension.isEmpty() ? name : name + "." + extension;
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.file(this);
  }
}
