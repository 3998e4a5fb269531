package io.labpress.generator.render.block;

import io.labpress.generator.check.link.Addresses;
import io.labpress.generator.read.code.Digest;
import io.labpress.generator.render.theme.Template;
import io.labpress.generator.render.view.Origin;
import io.labpress.generator.shared.site.SiteFile;
import io.labpress.generator.shared.text.Format;
import io.labpress.generator.shared.text.Inline;
import io.labpress.lab.record.RecordedFile;
import io.labpress.lab.record.Unit;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A recorded file. A static host sends no headers of ours, so nothing that could run a script is
 * published under a name that a browser would open: it is a {@code .bin}, and the link renames it.
 *
 * @param picture absent where the file is only offered
 */
public record FileBlock(
    String experiment,
    Inline caption,
    String fileName,
    long size,
    Optional<SiteFile> picture,
    SiteFile download)
    implements Block {
  public static final Template TEMPLATE = new Template("blocks/file", View.class);

  private static final Set<String> RASTERS = Set.of("png", "jpg", "jpeg", "gif", "webp", "avif");

  /** The two addresses are relative to the page; that of the picture may be empty. */
  record View(
      Origin origin,
      Inline caption,
      String picture,
      String download,
      String fileName,
      String size) {}

  public static FileBlock of(RecordedFile file, Wording wording) {
    String digest = new Digest().add(file.base64()).finish();
    boolean raster = RASTERS.contains(file.extension());
    SiteFile download =
        new SiteFile.Rendered(
            Addresses.recordedFile(digest, raster ? file.extension() : "bin"), file::bytes);
    Optional<SiteFile> picture = Optional.of(download).filter(itself -> raster);
    if (file.extension().equals("svg")) {
      picture =
          InertSvg.of(file.bytes())
              .map(svg -> new SiteFile.Rendered(Addresses.recordedFile(digest, "svg"), svg::bytes));
    }
    String fileName = file.fileName(wording.name());
    return new FileBlock(
        wording.experiment(), wording.caption(), fileName, file.size(), picture, download);
  }

  /** What the site needs for those of the blocks that are files, each once. */
  public static List<SiteFile> filesOf(Stream<Block> blocks) {
    var byAddress = new TreeMap<String, SiteFile>();
    blocks
        .filter(FileBlock.class::isInstance)
        .map(FileBlock.class::cast)
        .flatMap(block -> Stream.concat(block.picture.stream(), Stream.of(block.download)))
        .forEach(file -> byAddress.put(file.address(), file));
    return List.copyOf(byAddress.values());
  }

  @Override
  public String html(Page page) {
    return page.fill(
        TEMPLATE,
        new View(
            page.originOf(experiment),
            caption,
            picture.map(file -> page.href(file.address())).orElse(""),
            page.href(download.address()),
            fileName,
            Format.AUTOMATIC.quantity(BigDecimal.valueOf(size), Unit.BYTES)));
  }
}
