package org.noisebake.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.noisebake.error.InputException;
import org.noisebake.file.TypedPath;
import org.noisebake.recipe.Canvas;
import org.noisebake.recipe.Canvas.Projection;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.Recipe;
import org.noisebake.recipe.Seed;
import org.noisebake.render.Region;
import org.noisebake.render.Subresource;
import org.noisebake.request.Assignment;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.request.SeedList;
import org.noisebake.syntax.Grid;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Setting;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/** The jobs of one recipe. From the slowest to the fastest: sweeps, seed, tile, frame, slice. */
public final class RecipePlan {
  /** In the order of a cube map's layers. */
  public static final List<String> FACES = List.of("px", "nx", "py", "ny", "pz", "nz");

  private final LoadedRecipe draft;
  private final ResolvedOptions overrides;
  private final RecipeCache scenes;
  private final Recipe base;
  private final SeedList seeds;
  private final List<Assignment> assignments = new ArrayList<>();
  private final List<OutputFiles> sets = new ArrayList<>();
  private final long variants;
  private final Variant first;

  RecipePlan(
      LoadedRecipe draft,
      ResolvedOptions overrides,
      RecipeCache scenes,
      Consumer<String> warnings) {
    this.draft = draft;
    this.overrides = overrides;
    this.scenes = scenes;
    base = draft.recipe().with(overrides.canvas()).withOutputs(draft.outputs(overrides));
    requireFit(base.canvas(), overrides);
    SeedList listed = overrides.seeds();
    seeds = listed != null ? listed : SeedList.of(new Seed(base.seed(), base.seedLabel()));
    long product = 1;
    for (Assignment assignment : overrides.assignments().values()) {
      if (base.params().containsKey(assignment.name().value())) {
        assignments.add(assignment);
        product *= assignment.values().size();
        if (product > Limits.FILES) {
          throw new InputException("these sweeps multiply to " + Plan.TOO_MANY);
        }
      }
    }
    variants = product;
    first = variant(0);
    first.requireSameTypes();
    FileNames names = new FileNames(base, overrides, draft.isExpression());
    for (Output output : base.outputs()) {
      sets.add(OutputFiles.of(first.scene(), output, overrides, names, warnings));
    }
  }

  LoadedRecipe draft() {
    return draft;
  }

  /** How many files there are, as a double since the product may be past any limit. */
  double files() {
    double each = 0;
    for (OutputFiles set : sets) {
      each += (double) set.layout().frameFiles() * set.layout().sliceFiles();
    }
    return each * tiles();
  }

  /** The texels of all files, mips aside. */
  double texels() {
    Region crop = overrides.crop();
    Canvas canvas = base.canvas();
    FileLayout layout = sets.get(0).layout();
    double area =
        crop == null
            ? (double) canvas.width() * canvas.height()
            : (double) crop.width() * crop.height();
    return area * layout.frames() * layout.slices() * sets.size() * tiles();
  }

  private double tiles() {
    return (double) overrides.tiles().columns()
        * overrides.tiles().rows()
        * seeds.count()
        * variants;
  }

  /** Compiles every variant, so that a bad value late in a sweep is found before any file. */
  void check() {
    for (long index = 0; index < variants; index++) {
      Variant variant = index == 0 ? first : variant(index);
      if (index > 0) {
        variant.requireSameTypes();
      }
      for (OutputFiles set : sets) {
        variant.take(seeds.first().bits()).check(set.spec());
      }
    }
  }

  void requireExact() {
    for (OutputFiles set : sets) {
      if (!first.scene().exact(set.output().name())) {
        throw set.output()
            .span()
            .error(
                set.output().name()
                    + " uses filter=hardware, whose pixels differ between devices, so a lock cannot"
                    + " hold it; use filter=exact, or leave it out with --only");
      }
    }
  }

  /** Whether any job may need the seam test. A swept value can decide that. */
  boolean mayBeProbed() {
    Canvas canvas = base.canvas();
    boolean any = false;
    for (OutputFiles set : sets) {
      any |= set.spec().testsSeams() && (variants > 1 || first.scene().probed(set.output().name()));
    }
    return any && (canvas.loop() || !canvas.seamless().isEmpty());
  }

  void forEach(Consumer<Job> action) {
    for (long index = 0; index < variants; index++) {
      Variant variant = index == 0 ? first : variant(index);
      seeds.forEach(seed -> forEach(variant, seed, action));
    }
  }

  private void forEach(Variant variant, Seed seed, Consumer<Job> action) {
    Grid grid = overrides.tiles();
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        for (int frame = 0; has(frame, 0); frame++) {
          for (int slice = 0; has(frame, slice); slice++) {
            action.accept(job(variant, seed, column, row, frame, slice));
          }
        }
      }
    }
  }

  Job firstJob() {
    return job(first, seeds.first(), 0, 0, 0, 0);
  }

  private Job job(Variant variant, Seed seed, int column, int row, int frame, int slice) {
    List<PlannedFile> targets = new ArrayList<>(sets.size());
    for (OutputFiles set : sets) {
      if (has(set, frame, slice)) {
        targets.add(target(variant, seed, set, set.layout().part(column, row, frame, slice)));
      }
    }
    return new Job(variant, seed, targets);
  }

  private boolean has(int frame, int slice) {
    for (OutputFiles set : sets) {
      if (has(set, frame, slice)) {
        return true;
      }
    }
    return false;
  }

  private static boolean has(OutputFiles set, int frame, int slice) {
    return frame < set.layout().frameFiles() && slice < set.layout().sliceFiles();
  }

  private PlannedFile target(Variant variant, Seed seed, OutputFiles set, Subresource part) {
    boolean cube = base.canvas().projection() == Projection.CUBE;
    String path =
        set.pattern()
            .fill(
                name ->
                    switch (name) {
                      case "recipe" -> base.name();
                      case "output" -> set.output().name();
                      case "seed" -> seed.label();
                      case "frame" -> Integer.toString(Math.max(0, part.frame()));
                      case "slice" -> Integer.toString(cube ? 0 : Math.max(0, part.slice()));
                      case "face" -> cube && part.slice() >= 0 ? FACES.get(part.slice()) : "all";
                      case "col" -> Integer.toString(part.column());
                      case "row" -> Integer.toString(part.row());
                      case "ext" -> Values.name(set.spec().format());
                      default -> variant.label(name);
                    });
    return new PlannedFile(set, part, TypedPath.of(path));
  }

  /** The last sweep varies fastest. */
  private Variant variant(long index) {
    Map<String, Text> changes = new LinkedHashMap<>();
    long stride = variants;
    for (Assignment assignment : assignments) {
      List<Text> values = assignment.values();
      stride /= values.size();
      changes.put(assignment.name().value(), values.get((int) (index / stride % values.size())));
    }
    return new Variant(draft, base, overrides, changes, scenes);
  }

  private static void requireFit(Canvas canvas, ResolvedOptions overrides) {
    Setting<Region> region = overrides.region();
    if (region != null) {
      Region crop = region.value();
      if (crop.x() + crop.width() > canvas.width() || crop.y() + crop.height() > canvas.height()) {
        throw region
            .span()
            .error(
                "this region reaches outside the "
                    + canvas.width()
                    + "x"
                    + canvas.height()
                    + " image");
      }
    }
    Setting<Grid> grid = overrides.grid();
    if (grid != null && canvas.projection() != Projection.PLANE) {
      throw grid.span().error("only the plane has neighbouring tiles; a sphere or a cube has none");
    }
  }
}
