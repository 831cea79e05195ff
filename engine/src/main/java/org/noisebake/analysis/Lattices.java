package org.noisebake.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;

/** Finds every lattice that a field reads, octave by octave. Its cost must be within the limits. */
public final class Lattices {
  private final FieldGraph graph;
  private final List<LatticeCounts> found = new ArrayList<>();

  /** A copy, the fields that have been visited under it, and the copies that it leads to. */
  private static final class Visit {
    final Copy copy;
    final BitSet seen = new BitSet();
    final Map<String, Visit> varied = new HashMap<>();

    Visit(Copy copy) {
      this.copy = copy;
    }
  }

  private Lattices(FieldGraph graph) {
    this.graph = graph;
  }

  /**
   * The lattices of a field under a copy.
   *
   * @throws org.noisebake.error.InputException if one has too many cells, or cannot wrap
   */
  public static List<LatticeCounts> of(FieldGraph graph, Field field, Copy copy) {
    Lattices lattices = new Lattices(graph);
    lattices.visit(field, new Visit(copy));
    return lattices.found;
  }

  private void visit(Field field, Visit visit) {
    FieldGraph.Node node = graph.node(field);
    if (!node.variesWithSeed || visit.seen.get(node.number)) {
      return;
    }
    visit.seen.set(node.number);
    if (field instanceof Field.Call call
        && call.function().binding() instanceof Binding.Source source) {
      found.add(new LatticeCounts(call, source, graph.space(), visit.copy));
    } else if (field instanceof Field.Call call
        && call.function().binding() instanceof Binding.Pattern pattern
        && pattern != Binding.Pattern.IN_STAMP) {
      found.add(
          pattern == Binding.Pattern.TILES
              ? new LatticeCounts(call, graph.space(), visit.copy)
              : StampLayout.of(call, graph.space(), visit.copy).lattice());
    }
    for (Use use : node.uses) {
      follow(use, 0, visit);
    }
  }

  private void follow(Use use, int index, Visit visit) {
    if (index == use.steps().size()) {
      visit(use.field(), visit);
      return;
    }
    Use.Step step = use.steps().get(index);
    Variation variation = step.variation();
    if (variation == null) {
      follow(use, index + 1, visit);
      return;
    }
    for (int turn = 0; turn < step.turns(); turn++) {
      String key = variation.label() + " " + turn;
      Visit inner = visit.varied.get(key);
      if (inner == null) {
        inner = new Visit(variation.of(visit.copy, turn));
        visit.varied.put(key, inner);
      }
      follow(use, index + 1, inner);
    }
  }
}
