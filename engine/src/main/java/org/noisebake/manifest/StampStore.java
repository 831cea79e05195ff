package org.noisebake.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.file.Cache;
import org.noisebake.file.Resources;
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
  record Place(String page, String line) {}

  private static final class Page {
    final Map<String, String> stored;
    final Map<String, String> added = new HashMap<>();

    Page(Map<String, String> stored) {
      this.stored = stored;
    }
  }

  private final Map<String, Page> pages = new LinkedHashMap<>(16, 0.75f, true);
  private final Map<String, String> fingerprints = new HashMap<>();
  private final String version = Resources.version();
  private @Nullable Variant fingerprinted;
  private long savedNanos = System.nanoTime();

  Place place(Job job, PlannedFile target) {
    Subresource part = target.part();
    FileLayout layout = target.set().layout();
    Grid grid = job.variant().overrides().tiles();
    long file = job.seed().bits() * grid.rows() + part.row();
    file = file * grid.columns() + part.column();
    file = file * layout.frameFiles() + Math.max(0, part.frame());
    file = file * layout.sliceFiles() + Math.max(0, part.slice());
    String tile = part.column() + "," + part.row();
    return new Place(
        "stamps " + fingerprint(job.variant(), target) + " " + (file >>> PAGE_BITS),
        job.seed().bits() + "," + tile + "," + part.frame() + "," + part.slice());
  }

  @Nullable Stamp get(Place place) {
    Page page = page(place.page);
    String line = page.added.getOrDefault(place.line, page.stored.get(place.line));
    return line == null ? null : Stamp.parse(line);
  }

  void put(Place place, Stamp stamp) {
    page(place.page).added.put(place.line, stamp.line());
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

  private Page page(String key) {
    Page page = pages.get(key);
    if (page == null) {
      if (pages.size() == PAGES_KEPT) {
        Map.Entry<String, Page> eldest = pages.entrySet().iterator().next();
        save(eldest.getKey(), eldest.getValue());
        pages.remove(eldest.getKey());
      }
      page = new Page(load(key));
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
  private static void save(String key, Page page) {
    if (page.added.isEmpty()) {
      return;
    }
    Map<String, String> lines = load(key);
    lines.putAll(page.added);
    StringBuilder text = new StringBuilder();
    lines.forEach((line, stamp) -> text.append(line).append(' ').append(stamp).append('\n'));
    Cache.put(key, text.toString().getBytes(UTF_8));
  }

  /** A hash of everything but the seed and the part that decides a file's bytes. */
  private String fingerprint(Variant variant, PlannedFile target) {
    if (variant != fingerprinted) {
      fingerprinted = variant;
      fingerprints.clear();
    }
    return fingerprints.computeIfAbsent(
        target.spec().output(),
        output -> {
          ResolvedOptions overrides = variant.overrides();
          String all =
              String.join(
                  "\0",
                  version,
                  variant.draft().text(),
                  variant.changesText(),
                  variant.recipe().canvas().toString(),
                  target.spec().toString(),
                  overrides.time() + " " + overrides.crop() + " " + overrides.tiles());
          Digest digest = Digest.of(Format.RAW, Shape.flat(1, 1, 1, target.spec().depth()));
          digest.accept(UTF_8.encode(all));
          return digest.hex();
        });
  }
}
