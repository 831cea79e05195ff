package org.noisebake.manifest;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Gives lines of a lock one at a time. */
interface LineSource {
  /** Null at the end. */
  @Nullable LockLine next();

  /**
   * Joins sources that are sorted by path. Of lines with one path, an earlier source's come first.
   */
  static LineSource merge(List<LineSource> sources) {
    if (sources.size() == 1) {
      return sources.get(0);
    }
    record NextLine(LockLine line, int source) {}
    PriorityQueue<NextLine> queue =
        new PriorityQueue<>(
            Comparator.comparing((NextLine next) -> next.line.path())
                .thenComparingInt(NextLine::source));
    for (int source = 0; source < sources.size(); source++) {
      LockLine first = sources.get(source).next();
      if (first != null) {
        queue.add(new NextLine(first, source));
      }
    }
    return () -> {
      NextLine least = queue.poll();
      if (least == null) {
        return null;
      }
      LockLine following = sources.get(least.source).next();
      if (following != null) {
        queue.add(new NextLine(following, least.source));
      }
      return least.line;
    };
  }
}
