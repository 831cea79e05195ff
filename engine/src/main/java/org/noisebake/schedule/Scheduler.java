package org.noisebake.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.noisebake.analysis.FieldGraph;
import org.noisebake.analysis.FieldGraph.Node;
import org.noisebake.analysis.Space;
import org.noisebake.analysis.Taps;
import org.noisebake.analysis.Unrolling;
import org.noisebake.analysis.Use;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;

/**
 * Cuts the fields of some outputs into passes. No cut changes a bit.
 *
 * <p>It looks only at the fields that are evaluated at the texel itself, and cuts for two reasons.
 * A costly field under a derivative is stored, with a rim, so that the taps read their neighbours'
 * values and do not evaluate it four more times. And a kernel that grows too large is split, since
 * drivers take more than linear time to compile one. What a {@link CanvasPass} has stored is read,
 * and not followed further.
 */
public final class Scheduler {
  /** Below this work, in simplex noises, four taps cost less than a store and four loads. */
  private static final double LEAST_WORK_TO_STORE = 1.5;

  /** A field of up to so many operations and no noise is worked out again, not stored. */
  private static final int MOST_OPERATIONS_TO_REPEAT = 6;

  private static final int MOST_NOISES_A_PASS = 64;
  private static final int MOST_OPERATIONS_A_PASS = 1_200;
  private static final int MOST_ITERATIONS_A_PASS = 3_000;

  private final FieldGraph graph;
  private final CostModel costs;
  private final boolean cutsAtTaps;
  private final IdentityHashMap<Field, CanvasPass> shared = new IdentityHashMap<>();

  /** The fields at the texel by their numbers, and so each after those that it uses. */
  private final TreeMap<Integer, Placed> placements = new TreeMap<>();

  /** Which optional cuts may be made. */
  public enum Cuts {
    NONE,
    /** None that needs a rim, as in an atlas, whose neighbouring texels may be another frame's. */
    WITHOUT_RIMS,
    ALL
  }

  /** A field that is evaluated at the texel, and what has been settled about it. */
  private static final class Placed {
    final Node node;
    final List<Placed> users = new ArrayList<>();
    Cost cost = Cost.NONE;
    boolean cheap;
    boolean tapped;
    boolean isShared;
    int rim;
    int pass;

    Placed(Node node) {
      this.node = node;
    }
  }

  private Scheduler(
      FieldGraph graph, CostModel costs, boolean cutsAtTaps, List<CanvasPass> earlier) {
    this.graph = graph;
    this.costs = costs;
    this.cutsAtTaps = cutsAtTaps;
    for (CanvasPass pass : earlier) {
      pass.fields().forEach(field -> shared.put(field, pass));
    }
  }

  /**
   * The passes for some outputs, in the order in which they run. The last gives the outputs.
   *
   * @param rim how many texels the last pass covers beyond each side
   * @param earlier the canvas passes whose fields may be read
   */
  public static List<FieldPass> schedule(
      FieldGraph graph,
      CostModel costs,
      List<Field> outputs,
      int rim,
      Cuts cuts,
      List<CanvasPass> earlier) {
    boolean averages = graph.space().canvas().samples() > 1;
    if (averages || cuts == Cuts.NONE) {
      CostModel.Estimate whole = costs.ofTexel(outputs);
      return List.of(
          new FieldPass(
              outputs,
              rim,
              new IdentityHashMap<>(),
              new IdentityHashMap<>(),
              averages,
              whole.unrolling(),
              whole.cost()));
    }
    Scheduler scheduler = new Scheduler(graph, costs, cuts == Cuts.ALL, earlier);
    scheduler.collect(outputs, rim);
    return scheduler.passes(outputs, scheduler.assignPasses(rim));
  }

  /**
   * The fields that an output needs at the texel itself, with the work of each. Outputs that have
   * much of it in common gain from being scheduled together.
   */
  public static IdentityHashMap<Field, Double> workAtTheTexel(
      FieldGraph graph, CostModel costs, Field output, Cuts cuts, List<CanvasPass> earlier) {
    Scheduler scheduler =
        new Scheduler(
            graph, costs, cuts == Cuts.ALL && graph.space().canvas().samples() == 1, earlier);
    scheduler.collect(List.of(output), 0);
    IdentityHashMap<Field, Double> work = new IdentityHashMap<>();
    for (Placed placed : scheduler.placements.values()) {
      work.put(placed.node.field, placed.cost.work());
    }
    return work;
  }

  /** Whether a field is a derivative whose taps are the texels beside its own. */
  public static boolean readsNeighbours(Field field, Space space) {
    return field instanceof Field.Call call
        && call.function().binding() instanceof Binding.Derivative
        && Taps.fallOnTexels(call, space);
  }

  private Placed placementOf(Field field) {
    Node node = graph.node(field);
    return placements.computeIfAbsent(node.number, number -> new Placed(node));
  }

  /** Finds the fields at the texel, users first, and gives each the widest rim that one needs. */
  private void collect(List<Field> outputs, int rim) {
    for (Field output : outputs) {
      placementOf(output).rim = rim;
    }
    for (var entry = placements.lastEntry();
        entry != null;
        entry = placements.lowerEntry(entry.getKey())) {
      Placed user = entry.getValue();
      CanvasPass holder = shared.get(user.node.field);
      user.isShared = holder != null && holder.rim() >= user.rim;
      if (user.isShared) {
        user.cost = Cost.ofLoads(user.node.field.type().size());
        continue;
      }
      boolean taps = storesItsTaps(user.node);
      user.cost =
          taps ? Cost.ofOperations(16) : costs.beyondLocalUses(user.node, Unrolling.BARE_SOURCES);
      for (Use use : user.node.uses) {
        if (use.isLocal() || taps) {
          Placed used = placementOf(use.field());
          used.users.add(user);
          used.tapped |= !use.isLocal();
          used.rim = Math.max(used.rim, user.rim + (use.isLocal() ? 0 : 1));
        }
      }
    }
  }

  private boolean storesItsTaps(Node node) {
    return cutsAtTaps
        && readsNeighbours(node.field, graph.space())
        && costs.of(List.of(((Field.Call) node.field).get("f")), Unrolling.NONE).work()
            >= LEAST_WORK_TO_STORE;
  }

  /** Gives each field a pass, the widest rims first, and returns the rim of each pass. */
  private List<Integer> assignPasses(int lastRim) {
    List<Placed> ordered = new ArrayList<>(placements.values());
    ordered.sort((a, b) -> b.rim - a.rim);
    List<Integer> rims = new ArrayList<>();
    Cost open = Cost.NONE;
    for (Placed placed : ordered) {
      placed.cheap = placed.isShared || (!placed.tapped && isCheap(placed));
      Cost grown = open.plus(placed.cost);
      boolean full =
          open.noises() + open.operations() > 0 && placed.cost.work() >= 1 && !fits(grown);
      if (rims.isEmpty() || placed.rim != rims.get(rims.size() - 1) || full) {
        rims.add(placed.rim);
        grown = placed.cost;
      }
      open = grown;
      placed.pass = rims.size() - 1;
    }
    if (rims.get(rims.size() - 1) > lastRim) {
      rims.add(lastRim);
    }
    return rims;
  }

  private static boolean fits(Cost cost) {
    return cost.noises() <= MOST_NOISES_A_PASS
        && cost.operations() <= MOST_OPERATIONS_A_PASS
        && cost.iterations() <= MOST_ITERATIONS_A_PASS;
  }

  private boolean isCheap(Placed placed) {
    for (Use use : placed.node.uses) {
      if (!use.isLocal() || !placementOf(use.field()).cheap) {
        return false;
      }
    }
    Cost cost = costs.of(List.of(placed.node.field), Unrolling.NONE);
    return cost.noises() == 0 && cost.operations() <= MOST_OPERATIONS_TO_REPEAT;
  }

  private List<FieldPass> passes(List<Field> outputs, List<Integer> rims) {
    int last = rims.size() - 1;
    List<List<Field>> results = new ArrayList<>();
    for (int pass = 0; pass < last; pass++) {
      results.add(new ArrayList<>());
    }
    results.add(outputs);
    Set<Field> wanted = Collections.newSetFromMap(new IdentityHashMap<>());
    wanted.addAll(outputs);
    for (Placed placed : placements.values()) {
      boolean neededLater = wanted.contains(placed.node.field);
      for (Placed user : placed.users) {
        neededLater |= user.pass > placed.pass;
      }
      if (neededLater && !placed.cheap && placed.pass < last) {
        results.get(placed.pass).add(placed.node.field);
      }
    }
    List<FieldPass> passes = new ArrayList<>();
    IdentityHashMap<Field, FieldPass.Stored> stored = new IdentityHashMap<>();
    for (int pass = 0; pass <= last; pass++) {
      List<Field> fields = results.get(pass);
      if (!fields.isEmpty()) {
        Set<Field> atHand = Collections.newSetFromMap(new IdentityHashMap<>());
        atHand.addAll(stored.keySet());
        for (Map.Entry<Field, CanvasPass> field : shared.entrySet()) {
          if (field.getValue().rim() >= rims.get(pass)) {
            atHand.add(field.getKey());
          }
        }
        CostModel.Estimate estimate = costs.estimate(fields, atHand);
        FieldPass made =
            new FieldPass(
                fields,
                rims.get(pass),
                new IdentityHashMap<>(stored),
                shared,
                false,
                estimate.unrolling(),
                estimate.cost());
        for (int i = 0; i < fields.size(); i++) {
          stored.put(fields.get(i), new FieldPass.Stored(passes.size(), made.firstComponent(i)));
        }
        passes.add(made);
      }
    }
    return passes;
  }
}
