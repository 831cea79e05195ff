package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.noisebake.analysis.Copy;
import org.noisebake.analysis.FarPositions;
import org.noisebake.analysis.FieldGraph;
import org.noisebake.analysis.LatticeCounts;
import org.noisebake.analysis.Lattices;
import org.noisebake.analysis.Ranges;
import org.noisebake.analysis.Space;
import org.noisebake.field.CheckedRecipe;
import org.noisebake.field.Checker;
import org.noisebake.field.Field;
import org.noisebake.field.PackedNormals;
import org.noisebake.field.Type;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.Recipe;
import org.noisebake.schedule.CanvasPass;
import org.noisebake.schedule.CanvasSharing;
import org.noisebake.schedule.Cost;
import org.noisebake.schedule.CostLimits;
import org.noisebake.schedule.CostModel;
import org.noisebake.schedule.Scheduler;
import org.noisebake.syntax.Grid;

/**
 * A recipe that has passed every check that needs no device. Its kernels are written when they are
 * first asked for.
 */
public final class CompiledRecipe {
  /** The largest side of an image that every device has. */
  static final int MOST_RASTER_SIDE = 16_384;

  private final Recipe recipe;
  private final CheckedRecipe checked;
  private final FieldGraph graph;
  private final Map<String, CompiledOutput> outputs = new HashMap<>();
  private final ProgramBuilder programsForOneTile;
  private final ProgramBuilder programsForAGrid;

  private CompiledRecipe(Recipe recipe, Scheduler.Cuts cuts) {
    this.recipe = recipe;
    graph = new FieldGraph(new Space(recipe.canvas()));
    CostModel costs = new CostModel(graph);
    checked = Checker.check(recipe);
    CostLimits limits = new CostLimits(graph, costs);
    PackedNormals normals = new PackedNormals();
    Ranges ranges = Ranges.anywhere(space());
    List<Field> fields = new ArrayList<>();
    for (Output output : recipe.outputs()) {
      Field field = Objects.requireNonNull(checked.outputs().get(output.name()));
      fields.add(field);
      Field instance = graph.looseInstance(field);
      if (instance != null) {
        throw instance
            .span()
            .error(
                "instance() has a value only in a scatter's f, by, scale, angle and density, and '"
                    + output.name()
                    + "' reaches it outside them");
      }
      Cost cost = limits.check(output, field);
      outputs.put(
          output.name(),
          new CompiledOutput(
              field,
              normals.isPacked(field) ? normals.withGreenUp(field) : null,
              cost,
              Lattices.of(graph, field, Copy.root(space())),
              field.type().isColour() && ranges.isWithinUnit(field)));
    }
    List<CanvasPass> shared =
        cuts == Scheduler.Cuts.ALL ? CanvasSharing.find(graph, costs, fields) : List.of();
    programsForOneTile = new ProgramBuilder(this, graph, costs, cuts, shared);
    programsForAGrid = new ProgramBuilder(this, graph, costs, cuts, List.of());
  }

  /**
   * Checks a recipe whose params and overrides are settled.
   *
   * @throws org.noisebake.error.InputException at the first error
   */
  public static CompiledRecipe of(Recipe recipe) {
    return of(recipe, Scheduler.Cuts.ALL);
  }

  /** The same, with only some optional cuts. They change no bit. */
  public static CompiledRecipe of(Recipe recipe, Scheduler.Cuts cuts) {
    return DeepStack.call(() -> new CompiledRecipe(recipe, cuts));
  }

  public Recipe recipe() {
    return recipe;
  }

  public Space space() {
    return graph.space();
  }

  public FieldGraph graph() {
    return graph;
  }

  /** The first filter in an output that renders a field on the canvas, if there is one. */
  public Field.@Nullable Call filterIn(String output) {
    return graph.filterIn(output(output).field());
  }

  /** In a grid, filters work on all tiles together, so their inputs share nothing with a tile. */
  public ProgramBuilder programs(Grid tiles) {
    return tiles.columns() == 1 && tiles.rows() == 1 ? programsForOneTile : programsForAGrid;
  }

  public Type type(String output) {
    return output(output).field().type();
  }

  /** Whether every device gives the same bytes, as all do unless a filter is the hardware's. */
  public boolean exact(String output) {
    return graph.isExact(output(output).field());
  }

  public boolean packsANormal(String output) {
    return output(output).greenUp() != null;
  }

  /** Whether texels that are clamped are worth a warning: a blend of legal colours is not. */
  public boolean mayBeClamped(String output) {
    return !output(output).inRange();
  }

  /** Whether the output must wrap on some axis on which it may not. */
  public boolean needsSeamTest(String output) {
    for (int axis = 0; axis <= Space.TIME; axis++) {
      if (seamSuspect(output, axis) != null) {
        return true;
      }
    }
    return false;
  }

  /** If an axis must wrap, the first field that keeps the output from doing so by construction. */
  public @Nullable Field seamSuspect(String output, int axis) {
    return space().wraps(axis) ? graph.breaker(output(output).field(), axis) : null;
  }

  /** A warning for each source whose count of cells was moved far to make it wrap. */
  public List<String> warnings(String output) {
    List<String> warnings = new ArrayList<>();
    Set<Field> sources = Collections.newSetFromMap(new IdentityHashMap<>());
    for (LatticeCounts lattice : output(output).lattices()) {
      // The first octave is the one that shows.
      String surprise = sources.add(lattice.source()) ? lattice.surprise() : null;
      if (surprise != null) {
        warnings.add(surprise);
      }
    }
    return warnings;
  }

  /**
   * Refuses a position so far out that float32 cannot tell it from the next, and a canvas too large
   * for a filter.
   */
  public void checkPositions(String name, Grid tiles, double latest) {
    CompiledOutput output = output(name);
    Field.Call filter = filterIn(name);
    long side = Math.max(space().rasterSize(0, tiles), space().rasterSize(1, tiles));
    if (filter != null && side > MOST_RASTER_SIDE) {
      throw filter
          .span()
          .error(
              filter.function().name()
                  + " works on the whole canvas, all tiles together, and this one has "
                  + side
                  + " texels a side, past the limit of "
                  + MOST_RASTER_SIDE);
    }
    Runnable check =
        () -> FarPositions.check(graph, output.field(), output.lattices(), tiles, latest);
    if (graph.hasOffsets(output.field())) {
      DeepStack.run(check);
    } else {
      check.run();
    }
  }

  public Explanation explain(String output) {
    Set<String> lattices = new LinkedHashSet<>();
    for (LatticeCounts lattice : output(output).lattices()) {
      lattices.add(lattice.toString());
    }
    Cost cost = output(output).cost();
    return new Explanation(
        List.copyOf(lattices),
        (long) cost.evaluations(),
        (long) cost.iterations(),
        (long) cost.operations());
  }

  public SampleFormat sampleFormat(OutputSpec spec) {
    return SampleFormat.of(type(spec.output()), spec);
  }

  public CheckedRecipe checked() {
    return checked;
  }

  CompiledOutput output(String name) {
    return Objects.requireNonNull(outputs.get(name), name);
  }
}
