package org.noisebake.schedule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.noisebake.analysis.FieldGraph;
import org.noisebake.analysis.FieldGraph.Node;
import org.noisebake.analysis.StampLayout;
import org.noisebake.analysis.Unrolling;
import org.noisebake.analysis.Use;
import org.noisebake.analysis.Variation;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;

/**
 * Works out what fields cost in one kernel. As in the compiler, a field counts once for each place
 * at which it is evaluated, however many others use it there.
 */
public final class CostModel {
  private final FieldGraph graph;
  private final Map<String, Cost> known = new HashMap<>();

  /** A cost, and the unrolling at which it holds. */
  public record Estimate(Cost cost, Unrolling unrolling) {}

  /** The fields that are evaluated at one other place. */
  private record Elsewhere(Use use, List<Field> fields) {}

  public CostModel(FieldGraph graph) {
    this.graph = graph;
  }

  /** The cost of fields for a whole texel, with all its samples. */
  public Estimate ofTexel(List<Field> fields) {
    int side = graph.space().canvas().samples();
    Estimate sample = estimate(fields, Set.of());
    return new Estimate(sample.cost().repeated(side * side, false), sample.unrolling());
  }

  /**
   * The cost under the most eager unrolling that keeps a kernel small.
   *
   * @param stored fields that an earlier pass has left for this one, at and beside each texel
   */
  Estimate estimate(List<Field> fields, Set<Field> stored) {
    for (Unrolling unrolling : Unrolling.values()) {
      Cost cost = walk(fields, stored, unrolling);
      boolean small =
          cost.noises() <= unrolling.noises && cost.operations() <= unrolling.operations;
      if (small || unrolling == Unrolling.NONE) {
        return new Estimate(cost, unrolling);
      }
    }
    throw new AssertionError("the last unrolling is always taken");
  }

  /** What a field costs beyond the fields that it uses at its own place. */
  Cost beyondLocalUses(Node node, Unrolling unrolling) {
    Cost cost = own(node.field);
    for (Use use : node.uses) {
      cost = use.isLocal() ? cost : cost.plus(at(use, List.of(use.field()), unrolling));
    }
    return cost;
  }

  Cost of(List<Field> fields, Unrolling unrolling) {
    BitSet numbers = new BitSet();
    for (Field field : fields) {
      numbers.set(graph.node(field).number);
    }
    String key = unrolling + numbers.toString();
    Cost cost = known.get(key);
    if (cost == null) {
      cost = walk(fields, Set.of(), unrolling);
      known.put(key, cost);
    }
    return cost;
  }

  private Cost walk(List<Field> fields, Set<Field> stored, Unrolling unrolling) {
    Cost cost = Cost.NONE;
    BitSet seen = new BitSet();
    Map<String, Elsewhere> places = new LinkedHashMap<>();
    Deque<Field> waiting = new ArrayDeque<>(fields);
    while (!waiting.isEmpty()) {
      Node node = graph.node(waiting.pop());
      if (seen.get(node.number) || isIn(stored, node.field)) {
        continue;
      }
      seen.set(node.number);
      cost = cost.plus(own(node.field));
      for (int i = 0; i < node.uses.size(); i++) {
        Use use = node.uses.get(i);
        if (isSameAsHere(use)) {
          waiting.push(use.field());
        } else if (!(isIn(stored, use.field())
            && Scheduler.readsNeighbours(node.field, graph.space()))) {
          places
              .computeIfAbsent(place(node, use, i), key -> new Elsewhere(use, new ArrayList<>()))
              .fields()
              .add(use.field());
        }
      }
    }
    for (Elsewhere place : places.values()) {
      cost = cost.plus(at(place.use(), place.fields(), unrolling));
    }
    return cost;
  }

  private static boolean isIn(Set<Field> identities, Field field) {
    return !identities.isEmpty() && identities.contains(field);
  }

  private Cost at(Use use, List<Field> fields, Unrolling unrolling) {
    Cost cost = of(fields, unrolling);
    if (use.isRaster()) {
      return new Cost(0, 0, 0, 0, 0, cost.rasters());
    }
    for (int i = use.steps().size() - 1; i >= 0; i--) {
      Use.Step step = use.steps().get(i);
      cost = cost.repeated(step.turns(), step.isUnrolled(unrolling, graph, use.field()));
      if (step.repetition() == Use.Repetition.STAMPS && step.mover() != null) {
        cost = cost.thinned(StampLayout.meanOverlap(step.mover(), graph.space()) / step.turns());
      }
    }
    return cost;
  }

  /** Whether a use gives the code that it would give here, as a move of a constant does. */
  private boolean isSameAsHere(Use use) {
    Node used = graph.node(use.field());
    if (use.isLocal() || use.isRaster() || use.turns() > 1) {
      return use.isLocal();
    }
    Variation variation = use.steps().get(0).variation();
    boolean onlyReseeds = variation != null && variation.label().startsWith("seed ");
    Field.Call mover = use.steps().get(0).mover();
    onlyReseeds |= mover != null && Variation.reseedsByAField(mover);
    return onlyReseeds ? !used.variesWithSeed : variation == null && !used.variesWithPosition;
  }

  /** Equal for uses that lead to one place. The turns of a loop are shared with no other. */
  private String place(Node user, Use use, int index) {
    Use.Step step = use.steps().get(0);
    Field.Call call = (Field.Call) user.field;
    if (use.isRaster()) {
      return "raster";
    } else if (use.turns() > 1 || use.steps().size() > 1) {
      return user.number + " " + index;
    } else if (step.entersAStamp()) {
      return "stamp " + graph.node(call.get("stamp")).number;
    } else if (step.variation() != null) {
      return step.variation().label();
    }
    StringBuilder place = new StringBuilder().append(call.function().binding());
    List<Field> operands = call.operands();
    for (Field operand : operands.subList(1, operands.size())) {
      place.append(' ').append(graph.node(operand).number);
    }
    return place.toString();
  }

  private Cost own(Field field) {
    if (!(field instanceof Field.Call call)
        || call.function().binding() instanceof Binding.Constructor) {
      return Cost.NONE;
    } else if (call.function().binding() instanceof Binding.Source source) {
      int dimensions = graph.space().dimensions();
      boolean moves = call.constant("evolve").number(0) != 0;
      int noises = source.cost() * (dimensions - 1) * (moves ? 2 : 1);
      int loops = source.iterations(call::chooses, dimensions);
      return new Cost(1, loops, noises + loops / 4.0, 1, noises, 0);
    } else if (call.function().binding() instanceof Binding.Glsl glsl) {
      return Cost.ofInstructions(glsl.function().size(), glsl.effort());
    } else if (call.function().binding() instanceof Binding.Filter filter) {
      return Cost.ofLoads(call.type().size())
          .plus(new Cost(0, filter.reading().iterations(), 0, 0, 0, 1));
    } else if (call.function().binding() == Binding.Pattern.TILES) {
      return new Cost(0, 0, 1, 1, 1, 0);
    } else if (call.function().binding() == Binding.Pattern.SCATTER
        || call.function().binding() == Binding.Pattern.TOP_STAMP) {
      // Every candidate is looked at once, and those that are near are placed.
      int candidates = StampLayout.mostCandidates(call, graph.space());
      double near = StampLayout.meanOverlap(call, graph.space());
      return new Cost(0, 3 * candidates, candidates / 2.0 + 2 * near, 1, 4, 0);
    }
    int stops = call.function().binding() instanceof Binding.Ramp ? call.all("stops").size() : 1;
    return Cost.ofOperations(stops * call.type().size());
  }
}
