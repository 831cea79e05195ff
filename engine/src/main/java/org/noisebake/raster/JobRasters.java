package org.noisebake.raster;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.noisebake.analysis.Copy;
import org.noisebake.analysis.SeedPaths;
import org.noisebake.analysis.Space;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.RenderProgram;
import org.noisebake.compiler.lower.stored.CanvasReads.SharedRaster;
import org.noisebake.compiler.lower.stored.RasterInput;
import org.noisebake.field.Field;
import org.noisebake.file.Checksum;
import org.noisebake.filter.Extent;
import org.noisebake.schedule.CanvasPass;
import org.noisebake.strip.RasterSource;
import org.noisebake.strip.RenderContext;
import org.noisebake.strip.RenderedStrip;
import org.noisebake.strip.SampleGrid;
import org.noisebake.strip.SampleGrid.Ruler;
import org.noisebake.strip.SeededProgram;
import org.noisebake.strip.StripRenderer;
import org.noisebake.submit.Submission;
import org.noisebake.submit.memory.Raster;
import org.noisebake.syntax.Grid;

/** The rasters of one job: fields rendered on its whole canvas, and what filters make of them. */
final class JobRasters implements RasterSource {
  /** The instant of a raster that does not change with time. */
  static final Object ALWAYS = "always";

  final RenderContext context;
  final Space space;
  final long seed;
  private final RasterCache cache;
  private final CompiledRecipe recipe;
  private final Grid tiles;
  private final AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();
  private final Map<Path, Object> files = new HashMap<>();

  /** The last part of the canvas, short of all of it, for which canvas passes were run. */
  private List<Ruler> latestPart = List.of();

  private final Set<List<Object>> keysOfLatestPart = new HashSet<>();

  /** Takes strips whose only results are in rasters. */
  private static final StripRenderer.StripSink NO_SINK =
      new StripRenderer.StripSink() {
        @Override
        public void take(Submission submission, RenderedStrip strip) {}

        @Override
        public boolean isWanted() {
          return true;
        }
      };

  JobRasters(
      RasterCache cache, RenderContext context, CompiledRecipe recipe, long seed, Grid tiles) {
    this.cache = cache;
    this.context = context;
    this.recipe = recipe;
    this.space = recipe.space();
    this.seed = seed;
    this.tiles = tiles;
  }

  boolean isFor(CompiledRecipe otherRecipe, long otherSeed, Grid otherTiles) {
    return recipe == otherRecipe
        && seed == otherSeed
        && tiles.columns() == otherTiles.columns()
        && tiles.rows() == otherTiles.rows();
  }

  @Override
  public AtomicReference<@Nullable RuntimeException> failure() {
    return failure;
  }

  /** The canvas on which a filter works: that of all tiles, or one stamp. */
  Extent extent(Copy copy) {
    return new Extent(
        (int) copy.rasterSize(space, 0, tiles),
        (int) copy.rasterSize(space, 1, tiles),
        copy.rasterWraps(space, 0),
        copy.rasterWraps(space, 1));
  }

  long seedOf(RasterInput input) {
    Field.Call call = input.call();
    Copy copy = input.copy();
    if (call.function().indexOf("seed") >= 0 && call.has("seed")) {
      copy = copy.reseeded("seed", (long) call.constant("seed").number(0));
    }
    return SeedPaths.extend(copy.path(), SeedPaths.extend(0, seed));
  }

  @Override
  public List<Raster> acquire(RasterInput input, Ruler instant) {
    Field.Call call = input.call();
    List<String> shared = input.filter().program().sharedFeatures();
    List<Object> key =
        switch (input.filter().reading()) {
          case IMAGE -> List.of(fileIdentity(call.file("path").path()), call.choice("as"));
          case TILE ->
              List.of(
                  call.function().name(),
                  recipe.graph().identityOf(call.get("size")),
                  seedOf(input));
          case BILINEAR, BILINEAR_MEANS, NEAREST ->
              List.of(this, input.runIdentity(recipe.graph()), when(call, instant));
        };
    Object keptFor =
        input.filter().reading().isOfTheCanvas() ? when(call, instant) : RasterCache.ANY_JOB;
    List<Raster> all =
        cache.acquire(key, keptFor, () -> new FilterRun(this, input, instant).result());
    int first = shared.isEmpty() ? 0 : shared.indexOf(call.choice("feature"));
    List<Raster> shown = all.subList(first, first + call.type().size());
    shown.forEach(Raster::retain);
    all.forEach(Raster::release);
    return shown;
  }

  @Override
  public Raster acquire(SharedRaster raster, SampleGrid grid, Ruler instant) {
    CanvasPass pass = raster.pass();
    Object when = when(pass.moves(), instant);
    List<Ruler> area = grid.rulers().subList(0, 2);
    List<Object> key = List.of(this, pass.number(), area, when);
    if (!area.equals(List.of(ruler(0, Copy.root(space)), ruler(1, Copy.root(space))))) {
      notePart(area, key);
    }
    List<Raster> all =
        cache.acquire(
            key,
            when,
            () ->
                fill(
                    recipe.programs(tiles).canvasProgram(pass),
                    grid.ruler(0),
                    grid.ruler(1),
                    instant));
    Raster one = all.get(raster.component());
    one.retain();
    all.forEach(Raster::release);
    return one;
  }

  /** Regions and the seam test's lines come one after another, and only the latest is needed. */
  private void notePart(List<Ruler> area, List<Object> key) {
    if (!area.equals(latestPart)) {
      keysOfLatestPart.forEach(cache::remove);
      keysOfLatestPart.clear();
      latestPart = area;
    }
    keysOfLatestPart.add(key);
  }

  /** Equal between jobs for as long as the file is the same. */
  private Object fileIdentity(Path path) {
    return files.computeIfAbsent(path, file -> Arrays.asList(file, Checksum.of(file)));
  }

  /** A field on the canvas, a plane for each component, each with one more reader. */
  List<Raster> render(Field field, Copy copy, boolean asMeans, Ruler instant) {
    List<Object> key =
        List.of(this, recipe.graph().identityOf(field), copy, asMeans, when(field, instant));
    return cache.acquire(
        key,
        null,
        () ->
            fill(
                recipe.programs(tiles).rasterProgram(field, copy, asMeans),
                ruler(0, copy),
                ruler(1, copy),
                instant));
  }

  /** Runs a program that stores rasters, each as large as two rulers and the program's rim. */
  private List<Raster> fill(RenderProgram program, Ruler across, Ruler down, Ruler instant) {
    List<Raster> planes = new ArrayList<>();
    int rims = 2 * program.lastPass().rim();
    try {
      while (planes.size() < program.lastPass().components()) {
        planes.add(context.rasters().acquire(across.count() + rims, down.count() + rims));
      }
      List<Ruler> rulers = List.of(across, down, Ruler.still(0), instant);
      context
          .strips()
          .render(
              new SeededProgram(program, seed, this, planes),
              new SampleGrid(rulers, null),
              NO_SINK);
      return planes;
    } catch (RuntimeException e) {
      planes.forEach(Raster::release);
      throw e;
    }
  }

  private Ruler ruler(int axis, Copy copy) {
    double steps = space.steps(axis);
    return new Ruler(
        extent(copy).size(axis),
        space.firstTexel(),
        steps,
        copy.rasterOrigin(space, axis),
        1 / (steps * space.canvas().samples()));
  }

  private Object when(Field field, Ruler instant) {
    return when(recipe.graph().variesWithTime(field), instant);
  }

  private static Object when(boolean moves, Ruler instant) {
    return moves ? List.of(instant.first(), instant.steps(), instant.origin()) : ALWAYS;
  }
}
