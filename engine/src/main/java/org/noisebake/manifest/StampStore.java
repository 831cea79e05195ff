package org.noisebake.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.file.Resources;
import org.noisebake.file.cache.Cache;
import org.noisebake.image.Digest;
import org.noisebake.image.Format;
import org.noisebake.image.Shape;
import org.noisebake.plan.FileLayout;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;
import org.noisebake.plan.Variant;
import org.noisebake.render.Subresource;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.syntax.Grid;

/**
 * Remembers which bytes each job gave, so that a file holding them need not be rendered again.
 *
 * <p>Stamps are found by what was rendered and not by path. They are kept in the cache, in pages of
 * neighbouring jobs, a line of text each. A page that is lost costs only a render.
 */
final class StampStore {
  private static final int PAGE_BITS = 8;
  private static final int PAGES_KEPT = 64;
  private static final long SAVE_NANOS = 1_000_000_000;

  /** A page's key in the cache, and a line's key in the page. */
  record StampKey(String page, String line) {}

  private static final class StampPage {
    final Map<String, String> stored;
    final Map<String, String> added = new HashMap<>();

    StampPage(Map<String, String> stored) {
      this.stored = stored;
    }
  }

  private final Map<String, StampPage> pages = new LinkedHashMap<>(16, 0.75f, true);
  private final Map<String, String> fingerprints = new HashMap<>();
  private final String version = Resources.version();
  private @Nullable Variant fingerprinted;
  private long savedNanos = System.nanoTime();

  StampKey key(Job job, PlannedFile planned) {
    Subresource part = planned.part();
    FileLayout layout = planned.outputFiles().layout();
    Grid grid = job.variant().options().tiles();
    long file = job.seed().bits() * grid.rows() + part.row();
    file = file * grid.columns() + part.column();
    file = file * layout.frameFiles() + Math.max(0, part.frame());
    file = file * layout.sliceFiles() + Math.max(0, part.slice());
    String tile = part.column() + "," + part.row();
    return new StampKey(
        "stamps " + fingerprint(job.variant(), planned) + " " + (file >>> PAGE_BITS),
        job.seed().bits() + "," + tile + "," + part.frame() + "," + part.slice());
  }

  @Nullable Stamp get(StampKey key) {
    StampPage page = page(key.page);
    String line = page.added.getOrDefault(key.line, page.stored.get(key.line));
    return line == null ? null : Stamp.parse(line);
  }

  void put(StampKey key, Stamp stamp) {
    page(key.page).added.put(key.line, stamp.line());
    // Saving as it goes lets a run that is killed be resumed.
    if (System.nanoTime() - savedNanos > SAVE_NANOS) {
      save();
    }
  }

  void save() {
    pages.forEach(StampStore::save);
    pages.clear();
    savedNanos = System.nanoTime();
  }

  private StampPage page(String key) {
    StampPage page = pages.get(key);
    if (page == null) {
      if (pages.size() == PAGES_KEPT) {
        Map.Entry<String, StampPage> eldest = pages.entrySet().iterator().next();
        save(eldest.getKey(), eldest.getValue());
        pages.remove(eldest.getKey());
      }
      page = new StampPage(load(key));
      pages.put(key, page);
    }
    return page;
  }

  private static Map<String, String> load(String key) {
    Map<String, String> lines = new HashMap<>();
    for (String line : new String(Cache.get(key).orElse(new byte[0]), UTF_8).split("\n", -1)) {
      int space = line.indexOf(' ');
      if (space > 0) {
        lines.put(line.substring(0, space), line.substring(space + 1));
      }
    }
    return lines;
  }

  /** Reads the page again first, to keep what another shard has added meanwhile. */
  private static void save(String key, StampPage page) {
    if (page.added.isEmpty()) {
      return;
    }
    Map<String, String> lines = load(key);
    lines.putAll(page.added);
    StringBuilder text = new StringBuilder();
    lines.forEach((line, stamp) -> text.append(line).append(' ').append(stamp).append('\n'));
    Cache.put(key, text.toString().getBytes(UTF_8));
  }

  /**
   * A hash of everything but the seed and the part that decides a file's bytes, or whether it is
   * refused.
   */
  private String fingerprint(Variant variant, PlannedFile planned) {
    if (variant != fingerprinted) {
      fingerprinted = variant;
      fingerprints.clear();
    }
    return fingerprints.computeIfAbsent(
        planned.spec().output(),
        output -> {
          ResolvedOptions options = variant.options();
          String all =
              String.join(
                  "\0",
                  version,
                  variant.loaded().text(),
                  String.join("\0", variant.contents()),
                  variant.changesText(),
                  variant.recipe().canvas().toString(),
                  planned.spec().toString(),
                  options.time() + " " + options.crop() + " " + options.tiles());
          Digest digest = Digest.of(Format.RAW, Shape.flat(1, 1, 1, planned.spec().depth()));
          digest.accept(UTF_8.encode(all));
          return digest.hex();
        });
  }
}
