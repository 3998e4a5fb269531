package io.labpress.generator.publish;

import io.labpress.generator.shared.folder.FileNames;
import io.labpress.generator.shared.problem.Refusal;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Renames files into the site and deletes others. It can take back all that it has done. */
final class SiteTransaction {
  private interface Undo {
    void run() throws IOException;
  }

  private final Path site;
  private final Staging staging;
  private final Deque<Undo> done = new ArrayDeque<>();
  private final Set<Path> folders = new HashSet<>();
  private final Set<Path> created = new HashSet<>();
  private Path current;

  SiteTransaction(Path site, Staging staging) {
    this.site = site;
    this.staging = staging;
    this.current = site;
  }

  void replace(Path staged, Path target) throws IOException {
    current = target;
    createFolderAbove(target);
    boolean taken =
        !created.contains(target.getParent()) && Files.exists(target, LinkOption.NOFOLLOW_LINKS);
    Path old = taken ? staging.keep(target) : null;
    Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
    done.push(
        old == null
            ? () -> Files.delete(target)
            : () -> Files.move(old, target, StandardCopyOption.ATOMIC_MOVE));
  }

  void delete(Collection<String> addresses) throws IOException {
    Path realSite = site.toRealPath();
    for (String address : addresses) {
      Path file = FileNames.resolve(site, address);
      current = file;
      if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
          && file.toRealPath().startsWith(realSite)) {
        Path old = Files.move(file, staging.next(), StandardCopyOption.ATOMIC_MOVE);
        done.push(() -> Files.move(old, file, StandardCopyOption.ATOMIC_MOVE));
        deleteEmptyFoldersAbove(file);
      }
    }
  }

  /** Puts the site back as it was, and gives what to tell the author. */
  Refusal rollBack(IOException cause) throws IOException {
    for (Undo undo : done) {
      undo.run();
    }
    return cannotWrite(FileNames.relative(site, current), cause);
  }

  static Refusal cannotWrite(String address, IOException cause) {
    return new Refusal(
        "Cannot write site/" + address + ": " + cause + ". The site was left as it was.");
  }

  private void createFolderAbove(Path file) throws IOException {
    Path folder = Objects.requireNonNull(file.getParent());
    if (folders.add(folder) && !Files.isDirectory(folder)) {
      createFolderAbove(folder);
      created.add(Files.createDirectory(folder));
      done.push(() -> Files.delete(folder));
    }
  }

  private void deleteEmptyFoldersAbove(Path file) throws IOException {
    Path folder = Objects.requireNonNull(file.getParent());
    if (!folder.equals(site) && !Files.isSymbolicLink(folder)) {
      try {
        Files.delete(folder);
      } catch (DirectoryNotEmptyException stillUsed) {
        return;
      }
      done.push(() -> Files.createDirectory(folder));
      deleteEmptyFoldersAbove(folder);
    }
  }
}
