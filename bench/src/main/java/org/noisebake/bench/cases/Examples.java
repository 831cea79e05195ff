package org.noisebake.bench.cases;

import ar.com.hjg.pngj.FilterType;
import ar.com.hjg.pngj.PngReader;
import ar.com.hjg.pngj.PngWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalDouble;
import org.noisebake.bench.timing.Run;
import org.noisebake.bench.timing.Table;
import org.noisebake.bench.timing.Workbench;

/** Recipes that nothing was tuned to, and how their PNGs compare with zlib's at level 6. */
public final class Examples {
  private Examples() {}

  public static void run(Workbench workbench, Path examples) throws IOException {
    Table.head("recipe", "new, seconds", "again", "peak MB", "MB written", "worst PNG / zlib");
    row(workbench, "8-bit fBm", workbench.bake(Race.FRACTAL, "--size 2048"));
    row(workbench, "16-bit fBm", workbench.bake(Race.FRACTAL, "--size 2048 --depth 16"));
    row(workbench, "its normals", workbench.bake("normal(" + Race.FRACTAL + ")", "--size 2048"));
    row(workbench, "a mask", workbench.bake("step(0.5, " + Race.FRACTAL + ")", "--size 2048"));
    row(workbench, "a flat colour", workbench.bake("rgb(0.2, 0.4, 0.6)", "--size 2048"));
    if (workbench.quick()) {
      return;
    }
    for (Path recipe : Workbench.files(examples)) {
      if (examples.equals(recipe.getParent()) && recipe.toString().endsWith(".yaml")) {
        row(
            workbench,
            recipe.getFileName().toString(),
            workbench.noisebake("bake", recipe, "-o", workbench.out() + "/"));
      }
    }
  }

  private static void row(Workbench workbench, String name, ProcessBuilder bake)
      throws IOException {
    Run cold = workbench.once(bake);
    Run warm = workbench.once(bake);
    OptionalDouble worst =
        Workbench.files(workbench.out()).parallelStream()
            .filter(file -> file.toString().endsWith(".png") && !isAnimated(file))
            .mapToDouble(
                file ->
                    (double) file.toFile().length()
                        / Math.min(
                            zlibSize(file, FilterType.FILTER_PAETH),
                            zlibSize(file, FilterType.FILTER_ADAPTIVE_MEDIUM)))
            .max();
    Table.row(
        name,
        cold.seconds(),
        warm.seconds(),
        warm.megabytes(),
        warm.bytes() / 1e6,
        worst.isPresent() ? worst.getAsDouble() : "");
  }

  private static boolean isAnimated(Path file) {
    PngReader reader = new PngReader(file.toFile());
    try {
      return !reader.getChunksList().getById("acTL").isEmpty();
    } finally {
      reader.close();
    }
  }

  private static int zlibSize(Path file, FilterType filter) {
    PngReader reader = new PngReader(file.toFile());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PngWriter writer = new PngWriter(bytes, reader.imgInfo);
    writer.setCompLevel(6);
    writer.setFilterType(filter);
    while (reader.hasMoreRows()) {
      writer.writeRow(reader.readRow());
    }
    reader.end();
    writer.end();
    return bytes.size();
  }
}
