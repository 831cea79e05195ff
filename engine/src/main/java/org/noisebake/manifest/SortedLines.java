package org.noisebake.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.noisebake.file.Spool;

/**
 * Lines sorted by path, in little memory however many there are. Those with one path stay in the
 * order in which they were added. Fresh lines wait in memory; when they are many, they are sorted
 * and spooled in pages. One thread at a time.
 */
final class SortedLines implements AutoCloseable {
  private static final int FRESH_LINES = 1 << 14;
  private static final int PAGE_LINES = 64;
  private static final Comparator<LockLine> BY_PATH = Comparator.comparing(LockLine::path);

  private record SpooledPage(String firstPath, String lastPath, long offset, int bytes) {}

  private final int freshLines;
  private final List<LockLine> fresh = new ArrayList<>();
  private final List<SortedRun> runs = new ArrayList<>();
  private final Spool spool = new Spool();
  private boolean freshIsSorted;
  private long spooled;

  SortedLines() {
    this(FRESH_LINES);
  }

  SortedLines(int freshLines) {
    this.freshLines = freshLines;
  }

  void add(LockLine line) {
    fresh.add(line);
    freshIsSorted = false;
    if (fresh.size() >= freshLines) {
      sortFresh();
      // Lines that come in order, as those of a lock do, make one long run.
      if (runs.isEmpty() || !runs.get(runs.size() - 1).endsBefore(fresh.get(0))) {
        runs.add(new SortedRun());
      }
      runs.get(runs.size() - 1).append(fresh);
      fresh.clear();
    }
  }

  /** All the lines. Add none while it is in use. */
  LineSource sorted() {
    sortFresh();
    List<LineSource> sources = new ArrayList<>();
    for (SortedRun run : runs) {
      sources.add(run.lines());
    }
    Iterator<LockLine> rest = fresh.iterator();
    sources.add(() -> rest.hasNext() ? rest.next() : null);
    return LineSource.merge(sources);
  }

  /** The lines under a path. */
  List<LockLine> find(String path) {
    sortFresh();
    List<LockLine> found = new ArrayList<>();
    for (SortedRun run : runs) {
      run.find(path, found);
    }
    find(path, fresh, found);
    return found;
  }

  @Override
  public void close() {
    spool.close();
  }

  private void sortFresh() {
    if (!freshIsSorted) {
      fresh.sort(BY_PATH);
      freshIsSorted = true;
    }
  }

  private static void find(String path, List<LockLine> sorted, List<LockLine> found) {
    int at = firstNotBefore(path, sorted, LockLine::path);
    for (; at < sorted.size() && sorted.get(at).path().equals(path); at++) {
      found.add(sorted.get(at));
    }
  }

  private static <T> int firstNotBefore(String path, List<T> sorted, Function<T, String> key) {
    int low = 0;
    for (int high = sorted.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (key.apply(sorted.get(middle)).compareTo(path) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Spooled pages in order, and the one that was read last. */
  private final class SortedRun {
    private final List<SpooledPage> pages = new ArrayList<>();
    private List<LockLine> loaded = List.of();
    private int loadedIndex = -1;

    boolean endsBefore(LockLine line) {
      return pages.get(pages.size() - 1).lastPath.compareTo(line.path()) <= 0;
    }

    void append(List<LockLine> lines) {
      for (int start = 0; start < lines.size(); start += PAGE_LINES) {
        int end = Math.min(lines.size(), start + PAGE_LINES);
        StringBuilder text = new StringBuilder();
        for (LockLine line : lines.subList(start, end)) {
          text.append(line).append('\n');
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        spool.write(spooled, ByteBuffer.wrap(bytes));
        pages.add(
            new SpooledPage(
                lines.get(start).path(), lines.get(end - 1).path(), spooled, bytes.length));
        spooled += bytes.length;
      }
    }

    void find(String path, List<LockLine> found) {
      int at = firstNotBefore(path, pages, SpooledPage::lastPath);
      for (; at < pages.size() && pages.get(at).firstPath.compareTo(path) <= 0; at++) {
        SortedLines.find(path, page(at), found);
      }
    }

    LineSource lines() {
      return new LineSource() {
        private Iterator<LockLine> rest = Collections.emptyIterator();
        private int nextPage;

        @Override
        public @Nullable LockLine next() {
          if (!rest.hasNext() && nextPage < pages.size()) {
            rest = page(nextPage++).iterator();
          }
          return rest.hasNext() ? rest.next() : null;
        }
      };
    }

    private List<LockLine> page(int index) {
      if (index != loadedIndex) {
        byte[] bytes = new byte[pages.get(index).bytes];
        spool.read(pages.get(index).offset, ByteBuffer.wrap(bytes));
        loaded = new String(bytes, UTF_8).lines().map(LockLine::parse).toList();
        loadedIndex = index;
      }
      return loaded;
    }
  }
}
