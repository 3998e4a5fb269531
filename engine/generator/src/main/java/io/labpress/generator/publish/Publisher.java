package io.labpress.generator.publish;

import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.folder.FileNames;
import io.labpress.generator.shared.problem.Refusal;
import io.labpress.generator.shared.site.SiteFile;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;

/**
 * Brings the site folder up to date. All that can fail happens before the first rename, and a kill
 * at any moment leaves whole files and a manifest that lists them.
 */
public final class Publisher {
  /** How many files the site has, and what happened to them. */
  public record Totals(int files, int written, int deleted) {}

  private record Change(String address, Path staged, Path target) {}

  private final BlogFolder blog;
  private final Path site;

  public Publisher(BlogFolder blog) {
    this.blog = blog;
    this.site = blog.site();
  }

  public Totals publish(List<SiteFile> files) throws IOException, InterruptedException {
    if (!Files.isDirectory(site)) {
      Files.createDirectories(site);
    }
    Manifest before = Manifest.read(site);
    var after = new Manifest(files.stream().map(SiteFile::address).collect(Collectors.toSet()));
    List<String> obsolete = before.without(after);
    var obstacles = new Obstacles(site, obsolete);
    try (var staging = new Staging(blog.work(), site)) {
      List<Change> changes = stage(files, staging, obstacles);
      for (Change change : changes) {
        if (!before.lists(change.address())) {
          obstacles.inspect(change.address(), change.target());
        }
      }
      if (before.equals(after)) {
        rename(changes);
      } else {
        Path meanwhile = staging.write(before.plus(after).bytes());
        Path last = staging.write(after.bytes());
        replace(meanwhile, site.resolve(Manifest.NAME));
        delete(obstacles.ours());
        rename(changes);
        delete(obsolete.stream().filter(address -> !obstacles.ours().contains(address)).toList());
        replace(last, site.resolve(Manifest.NAME));
      }
      return new Totals(files.size(), changes.size(), obsolete.size());
    }
  }

  /** On every core, in about the list's order, in which the renderer has the least work. */
  private List<Change> stage(List<SiteFile> files, Staging staging, Obstacles obstacles)
      throws InterruptedException {
    var waiting = new ConcurrentLinkedQueue<>(files);
    Callable<List<Change>> worker =
        () -> {
          var changes = new ArrayList<Change>();
          try {
            for (SiteFile file = waiting.poll(); file != null; file = waiting.poll()) {
              stage(file, staging, obstacles).ifPresent(changes::add);
            }
          } finally {
            waiting.clear();
          }
          return changes;
        };
    int cores = Runtime.getRuntime().availableProcessors();
    ExecutorService threads = Executors.newFixedThreadPool(cores);
    try {
      var changes = new ArrayList<Change>();
      for (Future<List<Change>> done : threads.invokeAll(Collections.nCopies(cores, worker))) {
        changes.addAll(done.get());
      }
      return changes;
    } catch (ExecutionException e) {
      throw e.getCause() instanceof Refusal refusal
          ? refusal
          : new IllegalStateException(e.getCause());
    } finally {
      threads.shutdown();
    }
  }

  private Optional<Change> stage(SiteFile file, Staging staging, Obstacles obstacles) {
    Path target = FileNames.resolve(site, file.address());
    try {
      Optional<Path> staged =
          obstacles.renamedOnlyInCase(file.address())
              ? Optional.of(staging.write(file))
              : staging.ifChanged(file, target);
      return staged.map(path -> new Change(file.address(), path, target));
    } catch (IOException e) {
      throw new Refusal(
          "Cannot write site/"
              + file.address()
              + ": "
              + e.getMessage()
              + ". The site was left as it was.");
    }
  }

  /** Assets go first, so that no page is live before what it needs. */
  private static void rename(List<Change> changes) throws IOException {
    for (Path folder :
        changes.stream().map(change -> change.target().getParent()).distinct().toList()) {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    }
    for (Change change :
        changes.stream()
            .sorted(Comparator.comparing(change -> change.address().endsWith(".html")))
            .toList()) {
      replace(change.staged(), change.target());
    }
  }

  private static void replace(Path staged, Path target) throws IOException {
    Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
  }

  private void delete(Collection<String> addresses) throws IOException {
    Path realSite = site.toRealPath();
    for (String address : addresses) {
      Path file = FileNames.resolve(site, address);
      if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
          && file.toRealPath().startsWith(realSite)) {
        Files.delete(file);
        deleteEmptyFoldersAbove(file);
      }
    }
  }

  private void deleteEmptyFoldersAbove(Path file) throws IOException {
    for (Path folder = file.getParent();
        folder != null && !folder.equals(site) && !Files.isSymbolicLink(folder);
        folder = folder.getParent()) {
      try {
        Files.delete(folder);
      } catch (DirectoryNotEmptyException stillUsed) {
        return;
      }
    }
  }
}
