package io.labpress.generator.serve;

import io.labpress.generator.shared.site.SiteFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the preview shows at one moment.
 *
 * @param id differs for every rebuild, also from one preview to the next
 * @param errors each as the console gives it
 */
record Snapshot(String id, Map<String, SiteFile> files, List<String> errors) {
  /** Of two files with one address, the later counts. */
  static Snapshot of(Collection<SiteFile> files, List<String> errors) {
    var byAddress = new HashMap<String, SiteFile>();
    files.forEach(file -> byAddress.put(file.address(), file));
    return new Snapshot(Long.toHexString(System.nanoTime()), byAddress, errors);
  }
}
