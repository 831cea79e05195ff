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

  private final LoadedRecipe loaded;
  private final ResolvedOptions options;
  private final RecipeCache cache;
  private final Recipe base;
  private final SeedList seeds;
  private final List<Assignment> assignments = new ArrayList<>();
  private final List<OutputFiles> outputs = new ArrayList<>();
  private final long variants;
  private final Variant first;

  RecipePlan(
      LoadedRecipe loaded, ResolvedOptions options, RecipeCache cache, Consumer<String> warnings) {
    this.loaded = loaded;
    this.options = options;
    this.cache = cache;
    base = loaded.recipe().with(options.canvas()).withOutputs(loaded.outputs(options));
    requireFit(base.canvas(), options);
    SeedList listed = options.seeds();
    seeds = listed != null ? listed : SeedList.of(new Seed(base.seed(), base.seedLabel()));
    long product = 1;
    for (Assignment assignment : options.assignments().values()) {
      if (base.params().containsKey(assignment.name().value())) {
        assignments.add(assignment);
        product *= assignment.values().size();
        if (product > Limits.FILES) {
          throw new InputException("these sweeps multiply to " + ResolvedOptions.TOO_MANY);
        }
      }
    }
    variants = product;
    first = variant(0);
    first.requireSameTypes();
    FileNames names = new FileNames(base, options, loaded.isExpression());
    for (Output output : base.outputs()) {
      outputs.add(OutputFiles.of(first.compiled(), output, options, names, warnings));
    }
  }

  /** How many files there are, as a double since the product may be past any limit. */
  double files() {
    double each = 0;
    for (OutputFiles output : outputs) {
      each += (double) output.layout().frameFiles() * output.layout().sliceFiles();
    }
    return each * tiles();
  }

  /** The texels of all files, mips aside. */
  double texels() {
    Region crop = options.crop();
    Canvas canvas = base.canvas();
    FileLayout layout = outputs.get(0).layout();
    double area =
        crop == null
            ? (double) canvas.width() * canvas.height()
            : (double) crop.width() * crop.height();
    return area * layout.frames() * layout.slices() * outputs.size() * tiles();
  }

  private double tiles() {
    return (double) options.tiles().columns() * options.tiles().rows() * seeds.count() * variants;
  }

  /** Compiles every variant, so that a bad value late in a sweep is found before any file. */
  void check() {
    for (long index = 0; index < variants; index++) {
      Variant variant = index == 0 ? first : variant(index);
      if (index > 0) {
        variant.requireSameTypes();
      }
      for (OutputFiles output : outputs) {
        variant.renderJob(seeds.first().bits()).check(output.spec());
      }
    }
  }

  void requireExact() {
    for (OutputFiles output : outputs) {
      if (!first.compiled().exact(output.output().name())) {
        throw output
            .output()
            .span()
            .error(
                output.output().name()
                    + " uses filter=hardware, whose pixels differ between devices, so a lock cannot"
                    + " hold it; use filter=exact, or leave it out with --only");
      }
    }
  }

  /** Whether any job may need the seam test. A swept value can decide that. */
  boolean mayNeedSeamTest() {
    Canvas canvas = base.canvas();
    boolean any = false;
    for (OutputFiles output : outputs) {
      any |=
          output.spec().testsSeams()
              && (variants > 1 || first.compiled().needsSeamTest(output.output().name()));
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
    Grid grid = options.tiles();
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
    List<PlannedFile> files = new ArrayList<>(outputs.size());
    for (OutputFiles output : outputs) {
      if (has(output, frame, slice)) {
        files.add(
            plannedFile(variant, seed, output, output.layout().part(column, row, frame, slice)));
      }
    }
    return new Job(variant, seed, files);
  }

  private boolean has(int frame, int slice) {
    for (OutputFiles output : outputs) {
      if (has(output, frame, slice)) {
        return true;
      }
    }
    return false;
  }

  private static boolean has(OutputFiles output, int frame, int slice) {
    return frame < output.layout().frameFiles() && slice < output.layout().sliceFiles();
  }

  private PlannedFile plannedFile(
      Variant variant, Seed seed, OutputFiles output, Subresource part) {
    String path = output.pattern().fill(name -> part(name, variant, seed, output, part));
    return new PlannedFile(output, part, TypedPath.of(path));
  }

  /** What a part of a pattern, such as {@code seed}, stands for. */
  static String part(
      String name, Variant variant, Seed seed, OutputFiles output, Subresource part) {
    boolean cube = variant.recipe().canvas().projection() == Projection.CUBE;
    return switch (name) {
      case "recipe" -> variant.recipe().name();
      case "output" -> output.output().name();
      case "seed" -> seed.label();
      case "frame" -> Integer.toString(Math.max(0, part.frame()));
      case "slice" -> Integer.toString(cube ? 0 : Math.max(0, part.slice()));
      case "face" -> cube && part.slice() >= 0 ? FACES.get(part.slice()) : "all";
      case "col" -> Integer.toString(part.column());
      case "row" -> Integer.toString(part.row());
      case "ext" -> Values.name(output.spec().format());
      default -> variant.label(name);
    };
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
    return new Variant(loaded, base, options, changes, cache);
  }

  private static void requireFit(Canvas canvas, ResolvedOptions options) {
    Setting<Region> region = options.region();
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
    Setting<Grid> grid = options.grid();
    if (grid != null && canvas.projection() != Projection.PLANE) {
      throw grid.span().error("only the plane has neighbouring tiles; a sphere or a cube has none");
    }
  }
}
