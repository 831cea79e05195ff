package org.noisebake.schedule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.noisebake.analysis.FieldGraph;
import org.noisebake.analysis.FieldGraph.Node;
import org.noisebake.analysis.Space;
import org.noisebake.analysis.Unrolling;
import org.noisebake.analysis.Use;
import org.noisebake.field.Field;
import org.noisebake.recipe.Canvas;
import org.noisebake.syntax.Grid;

/**
 * Finds the costly fields that a filter's input has in common with outputs, or with later filters'
 * inputs. A material's height is the usual case: {@code occlusion} needs it on the whole canvas,
 * and every other map is made from it or from its parts. Each is then worked out once, in a {@link
 * CanvasPass}. That changes no bit.
 */
public final class CanvasSharing {
  /** Below this work, in simplex noises, a field costs less than its store and its load. */
  private static final double LEAST_WORK_A_FIELD = 3;

  /** Below this, all of them cost less than one more kernel. */
  private static final double LEAST_WORK_A_PASS = 10;

  /** Metal lets a kernel write no more images than this. */
  private static final int MOST_RASTERS_A_PASS = 8;

  private static final int MOST_RASTERS = 24;
  private static final long MOST_WORDS = 1 << 26;
  private static final int MOST_SIDE = 8_192;

  private static final Comparator<Node> BY_NUMBER = Comparator.comparingInt(node -> node.number);

  private final FieldGraph graph;
  private final CostModel costs;

  /** For each field that a filter's input needs at the texel itself, the first such input. */
  private final Map<Node, Node> owners = new HashMap<>();

  /** The owned fields that something else needs, each with the widest rim that it needs. */
  private final Map<Node, Integer> wanted = new HashMap<>();

  private CanvasSharing(FieldGraph graph, CostModel costs) {
    this.graph = graph;
    this.costs = costs;
  }

  /** The passes for a recipe's outputs, when it is baked as one tile. */
  public static List<CanvasPass> find(FieldGraph graph, CostModel costs, List<Field> outputs) {
    CanvasSharing sharing = new CanvasSharing(graph, costs);
    NavigableMap<Integer, Node> inputs = sharing.filterInputs(outputs);
    List<CanvasPass> passes = new ArrayList<>();
    int room = inputs.isEmpty() ? 0 : affordableRasters(graph.space());
    if (room == 0) {
      return passes;
    }
    inputs.values().forEach(sharing::own);
    sharing.want(outputs, 0, Integer.MAX_VALUE);
    for (Node input : inputs.descendingMap().values()) {
      List<Node> parts = sharing.partsToStore(input, room);
      int rim = 0;
      for (Node part : parts) {
        room -= part.field.type().size();
        rim = Math.max(rim, sharing.wanted.getOrDefault(part, 0));
      }
      sharing.addPasses(parts, rim, passes);
      sharing.want(List.of(input.field), rim, input.number);
    }
    return passes;
  }

  /** None unless a filter's raster has just the picture's texels, each sampled once. */
  private static int affordableRasters(Space space) {
    Canvas canvas = space.canvas();
    boolean suits =
        canvas.samples() == 1
            && space.rasterSize(0, Grid.ONE) == canvas.width()
            && space.rasterSize(1, Grid.ONE) == canvas.height()
            && Math.max(canvas.width(), canvas.height()) <= MOST_SIDE;
    return suits ? (int) Math.min(MOST_RASTERS, MOST_WORDS / canvas.width() / canvas.height()) : 0;
  }

  /** By their numbers, the fields that filters render under no scale, reseed, octave or stamp. */
  private NavigableMap<Integer, Node> filterInputs(List<Field> outputs) {
    NavigableMap<Integer, Node> inputs = new TreeMap<>();
    for (Field output : outputs) {
      for (Field input : graph.rasterInputs(output, Use::keepsTheCopy)) {
        inputs.put(graph.numberOf(input), graph.node(input));
      }
    }
    return inputs;
  }

  private void own(Node input) {
    Deque<Node> waiting = new ArrayDeque<>(List.of(input));
    while (!waiting.isEmpty()) {
      Node node = waiting.pop();
      if (owners.putIfAbsent(node, input) == null) {
        for (Use use : node.uses) {
          if (use.isLocal()) {
            waiting.push(graph.node(use.field()));
          }
        }
      }
    }
  }

  /** Notes the costly fields that some roots need of the inputs whose numbers are below a limit. */
  private void want(List<Field> roots, int rim, int limit) {
    // Users come before the fields that they use, so each rim is whole when it is passed on.
    TreeMap<Node, Integer> waiting = new TreeMap<>(BY_NUMBER);
    roots.forEach(root -> waiting.put(graph.node(root), rim));
    while (!waiting.isEmpty()) {
      Map.Entry<Node, Integer> next = waiting.pollLastEntry();
      Node node = next.getKey();
      Node owner = owners.get(node);
      if (owner != null
          && owner.number < limit
          && work(List.of(node.field)) >= LEAST_WORK_A_FIELD) {
        wanted.merge(node, next.getValue(), Math::max);
        continue;
      }
      boolean taps = Scheduler.readsNeighbours(node.field, graph.space());
      for (Use use : node.uses) {
        if (use.isLocal() || taps) {
          waiting.merge(
              graph.node(use.field()), next.getValue() + (use.isLocal() ? 0 : 1), Math::max);
        }
      }
    }
  }

  /**
   * The input and the parts of it that are wanted, the costliest first while there are rasters for
   * them; none if that would save too little.
   */
  private List<Node> partsToStore(Node input, int rasters) {
    List<Node> candidates = new ArrayList<>(wanted.keySet());
    candidates.removeIf(part -> !input.equals(owners.get(part)));
    candidates.sort(
        Comparator.comparingDouble((Node part) -> -work(List.of(part.field)))
            .thenComparingInt(part -> -part.number));
    List<Node> parts = new ArrayList<>(List.of(input));
    List<Field> saved = new ArrayList<>();
    int left = rasters - input.field.type().size();
    for (Node part : candidates) {
      int size = part.equals(input) ? 0 : part.field.type().size();
      if (size <= left) {
        left -= size;
        saved.add(part.field);
        if (size > 0) {
          parts.add(part);
        }
      }
    }
    return work(saved) < LEAST_WORK_A_PASS ? List.of() : parts;
  }

  /** As few passes as can hold the parts. Each has parts with lower numbers than the one before. */
  private void addPasses(List<Node> parts, int rim, List<CanvasPass> passes) {
    Deque<Node> left = new ArrayDeque<>(parts.stream().sorted(BY_NUMBER.reversed()).toList());
    while (!left.isEmpty()) {
      int number = left.element().number;
      List<Field> fields = new ArrayList<>();
      boolean moves = false;
      int room = MOST_RASTERS_A_PASS;
      while (!left.isEmpty() && left.element().field.type().size() <= room) {
        Node part = left.pop();
        fields.add(part.field);
        moves |= part.variesWithTime;
        room -= part.field.type().size();
      }
      passes.add(new CanvasPass(number, fields, rim, moves));
    }
  }

  private double work(List<Field> fields) {
    return costs.of(fields, Unrolling.NONE).work();
  }
}
