package org.noisebake.bench.cases;

import java.io.IOException;
import java.util.List;
import org.noisebake.bench.timing.BatchProcess;
import org.noisebake.bench.timing.Table;
import org.noisebake.bench.timing.Workbench;
import org.noisebake.function.table.FunctionTable;

/**
 * What one evaluation of a noise costs: the time of an image with many evaluations a texel, less
 * that of the same image with few, so that encoding and writing cancel.
 */
public final class KernelTimes {
  private static final int INNER = 6;
  private static final int FEW = 6;
  private static final int MANY = 24;
  private static final double PUBLISHED_EVALUATIONS = 1280 * 720 * 10;
  private static final int LARGEST = 1 << 28;

  private KernelTimes() {}

  public static void simplexAndBitangent(Workbench workbench) throws IOException {
    Table.head("µs for 1280x720x10 evaluations", "simplex", "bitangent", "ratio");
    try (BatchProcess batch = new BatchProcess(workbench)) {
      for (boolean time : new boolean[] {false, true}) {
        double simplex = nanoseconds(workbench, batch, "simplex", true, time, false);
        double bitangent = nanoseconds(workbench, batch, "bitangent", true, time, false);
        double scale = PUBLISHED_EVALUATIONS / 1e3;
        Table.row(time ? "4D" : "3D", simplex * scale, bitangent * scale, bitangent / simplex);
      }
    }
  }

  public static void everySource(Workbench workbench) throws IOException {
    Table.head("source", "axes", "million evaluations/s", "wrapping", "cost of wrapping");
    try (BatchProcess batch = new BatchProcess(workbench)) {
      for (String source : sources()) {
        for (String axes : workbench.quick() ? List.of("xy") : List.of("xy", "xyt", "xyz")) {
          boolean volume = axes.contains("z");
          boolean time = axes.contains("t");
          double plain = nanoseconds(workbench, batch, source, volume, time, false);
          double wrapping = nanoseconds(workbench, batch, source, volume, time, true);
          Table.row(source, axes, 1e3 / plain, 1e3 / wrapping, wrapping / plain);
        }
      }
    }
  }

  private static List<String> sources() {
    return FunctionTable.all().stream()
        .filter(function -> function.parameters().stream().anyMatch(p -> p.name().equals("evolve")))
        .map(function -> function.name())
        .toList();
  }

  private static double nanoseconds(
      Workbench workbench,
      BatchProcess batch,
      String source,
      boolean volume,
      boolean time,
      boolean wrap)
      throws IOException {
    Kernel kernel = new Kernel(source, volume, time, wrap);
    int runs = workbench.quick() ? 1 : 3;
    double enough = workbench.quick() ? 0.05 : 0.15;
    int side = volume ? 16 : 64;
    batch.seconds(kernel.job(MANY, side));
    batch.seconds(kernel.job(FEW, side));
    while (batch.seconds(kernel.job(MANY, side)) < enough && kernel.texels(2 * side) <= LARGEST) {
      side *= 2;
    }
    double seconds =
        batch.best(kernel.job(MANY, side), runs) - batch.best(kernel.job(FEW, side), runs);
    return 1e9 * seconds / kernel.texels(side) / (INNER * (MANY - FEW));
  }

  private record Kernel(String source, boolean volume, boolean time, boolean wrap) {
    long texels(int side) {
      return (long) side * side * (volume ? side : 1);
    }

    String job(int octaves, int side) {
      String noise = source + (time ? "(4, evolve=2)" : "(4)");
      String sum =
          "fbm(fbm(%s, octaves=%s, lacunarity=1.1, gain=1), octaves=%s, lacunarity=1.01, gain=1)"
              .formatted(noise, INNER, octaves);
      return ("\"expr\": \"%s\", \"size\": \"%s\", \"format\": \"raw\", \"depth\": 8, \"seamless\": %s"
              + (time ? ", \"time\": 0.3, \"frames\": 2, \"loop\": " + wrap : ""))
          .formatted(
              source.equals("bitangent") ? "length(" + sum + ")" : sum,
              side + "x" + side + (volume ? "x" + side : ""),
              wrap);
    }
  }
}
