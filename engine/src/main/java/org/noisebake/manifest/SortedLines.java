package org.noisebake.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.noisebake.file.Spool;

/**
 * A sorted set of lines that takes little memory however many there are. Fresh lines wait in
 * memory; when they are many, they are spooled as a sorted run of pages. One thread at a time.
 */
final class SortedLines implements AutoCloseable {
  private static final int FRESH_LINES = 1 << 15;
  private static final int PAGE_LINES = 256;

  private final int freshLines;
  private final NavigableSet<LockLine> fresh = new TreeSet<>();
  private final List<Run> runs = new ArrayList<>();
  private final Spool spool = new Spool();
  private long spooled;

  SortedLines() {
    this(FRESH_LINES);
  }

  SortedLines(int freshLines) {
    this.freshLines = freshLines;
  }

  void add(LockLine line) {
    fresh.add(line);
    if (fresh.size() >= freshLines) {
      runs.add(new Run(List.copyOf(fresh)));
      fresh.clear();
    }
  }

  @Nullable LockLine first() {
    return after(new LockLine("", ""));
  }

  /** The least line that sorts after {@code line}. */
  @Nullable LockLine after(LockLine line) {
    LockLine least = fresh.higher(line);
    for (Run run : runs) {
      LockLine next = run.after(line);
      if (next != null && (least == null || next.compareTo(least) < 0)) {
        least = next;
      }
    }
    return least;
  }

  /** The digests under a path: more than one if lines disagree. */
  List<String> digests(String path) {
    List<String> digests = new ArrayList<>();
    LockLine line = after(new LockLine("", path));
    for (; line != null && line.path().equals(path); line = after(line)) {
      digests.add(line.digest());
    }
    return digests;
  }

  @Override
  public void close() {
    spool.close();
  }

  private record Page(long offset, int bytes) {}

  /** Pages under their last lines, and the page that was read last. */
  private final class Run {
    private final NavigableMap<LockLine, Page> pages = new TreeMap<>();
    private final NavigableSet<LockLine> loaded = new TreeSet<>();

    Run(List<LockLine> lines) {
      for (int start = 0; start < lines.size(); start += PAGE_LINES) {
        int end = Math.min(lines.size(), start + PAGE_LINES);
        StringBuilder text = new StringBuilder();
        for (LockLine line : lines.subList(start, end)) {
          text.append(line).append('\n');
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        spool.write(spooled, ByteBuffer.wrap(bytes));
        pages.put(lines.get(end - 1), new Page(spooled, bytes.length));
        spooled += bytes.length;
      }
    }

    @Nullable LockLine after(LockLine line) {
      var page = pages.higherEntry(line);
      if (page == null) {
        return null;
      }
      if (loaded.isEmpty() || loaded.last().compareTo(page.getKey()) != 0) {
        byte[] bytes = new byte[page.getValue().bytes()];
        spool.read(page.getValue().offset(), ByteBuffer.wrap(bytes));
        loaded.clear();
        new String(bytes, UTF_8).lines().map(LockLine::parse).forEach(loaded::add);
      }
      return loaded.higher(line);
    }
  }
}
