package io.labpress.generator.publish;

import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.problem.Console;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Lets one process at a time measure or publish a blog. The system frees it when its holder dies.
 */
public final class BlogLock implements Closeable {
  private final FileChannel channel;

  private BlogLock(FileChannel channel) {
    this.channel = channel;
  }

  /** Waits for the holder, if there is one, and says so. */
  public static BlogLock acquire(BlogFolder blog, Console console) throws IOException {
    return acquire(blog, console, () -> {});
  }

  public static BlogLock acquire(BlogFolder blog, Console console, Runnable onWait)
      throws IOException {
    Path file = Files.createDirectories(blog.work()).resolve("lock");
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (channel.tryLock() == null) {
      console.info("Waiting for another build or preview of this blog to finish its work.");
      onWait.run();
      channel.lock();
    }
    return new BlogLock(channel);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
