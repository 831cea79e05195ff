package org.noisebake.spirv.flat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Deals out the instructions of an unrolled loop's turns like cards. A CPU looks only a little way
 * ahead, so this is what lets it work on one turn while another waits for a result.
 */
final class Interleaver {
  private Interleaver() {}

  /**
   * Reorders the end of a block. Each turn keeps its own order, and no value comes before its
   * operands; but the turns must not depend on each other through memory.
   *
   * @param bounds where in the block each turn starts, and then where the last one ends
   */
  static void interleave(List<FlatNode> block, List<Integer> bounds) {
    List<Deque<FlatNode>> turns = new ArrayList<>();
    for (int i = 1; i < bounds.size(); i++) {
      turns.add(new ArrayDeque<>(block.subList(bounds.get(i - 1), bounds.get(i))));
    }
    int place = bounds.get(0);
    Set<FlatNode> waiting = new HashSet<>(block.subList(place, bounds.get(bounds.size() - 1)));
    while (!waiting.isEmpty()) {
      for (Deque<FlatNode> turn : turns) {
        FlatNode next = turn.peek();
        if (next != null && List.of(next.operands).stream().noneMatch(waiting::contains)) {
          block.set(place++, turn.remove());
          waiting.remove(next);
        }
      }
    }
  }
}
