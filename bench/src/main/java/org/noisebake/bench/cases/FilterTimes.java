package org.noisebake.bench.cases;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.noisebake.bench.timing.Run;
import org.noisebake.bench.timing.Table;
import org.noisebake.bench.timing.Workbench;

/**
 * The time that each filter adds to a plain bake, beside libvips and SciPy where they are found.
 */
public final class FilterTimes {
  private static final String INPUT = "simplex(8)";

  private static final List<String> OTHERS =
      List.of(
          "blur(H, vec2(0.02, 0.002), angle=30)",
          "curvature(H)",
          "regions(H)",
          "regions(H, feature=center).x",
          "occlusion(H)",
          "smear(H, direction(vec2(0.03, 0.1)), blend=max)",
          "image(\"input.png\", as=scalar)");

  /** Writes the seconds that the transforms of the two sides take. A signed distance needs both. */
  private static final String SCIPY =
      """
      import sys, time, numpy
      from scipy.ndimage import distance_transform_edt
      size = int(sys.argv[1])
      mask = numpy.fromfile("input.raw", numpy.uint8).reshape(size, size) > 127
      with open("scipy.txt", "w") as seconds:
          for side in mask, ~mask:
              start = time.perf_counter()
              distance_transform_edt(side)
              print(time.perf_counter() - start, file=seconds)
      """;

  private final Workbench workbench;
  private final int size;

  /** A GPU takes a batch, since its start-up varies by more than a filter takes. */
  private final int seeds;

  private final double plain;

  private FilterTimes(Workbench workbench) throws IOException {
    this.workbench = workbench;
    size = workbench.quick() ? 512 : 4096;
    seeds = Math.max(1, workbench.images() / 64);
    for (String name : List.of("input.png", "input.raw")) {
      workbench.once(
          workbench.noisebake("bake", "-e", INPUT, "--depth 8 --size " + size, "-o", name));
    }
    plain = secondsEach(INPUT);
  }

  /** {@code python} is an interpreter that has SciPy. */
  public static void run(Workbench workbench, String python) throws IOException {
    FilterTimes times = new FilterTimes(workbench);
    Table.head(
        "H = " + INPUT + ", " + times.size + " a side",
        "ms added",
        "peer",
        "its ms",
        "times as fast");
    times.blurs();
    times.distances(python);
    for (String filter : OTHERS) {
      Table.row(filter, times.added(filter), "", "", "");
    }
    times.wholeProcesses();
  }

  private void blurs() throws IOException {
    for (int texels : new int[] {1, 2, 8, 40, 200, size / 4}) {
      String blur = "blur(H, " + texels + " / " + size + ")";
      double ours = added(blur);
      if (texels != 40) {
        Table.row(blur, ours, "", "", "");
      } else if (succeeds("vips", "copy", "input.png", "input.v")) {
        ProcessBuilder vips =
            peer("vips", "gaussblur", "input.v", "out/blur.v", "40", "--precision", "approximate");
        against(
            blur, ours, "vips gaussblur --precision approximate", workbench.warm(vips).seconds());
      } else {
        Table.row(blur, ours, "vips is not on PATH", "", "");
      }
    }
  }

  private void distances(String python) throws IOException {
    String filter = "distance_field(H)";
    double ours = added(filter);
    if (succeeds(python, "-c", "import scipy")) {
      workbench.once(peer(python, "-c", SCIPY, Integer.toString(size)));
      List<Double> sides =
          Files.readAllLines(workbench.path("scipy.txt")).stream().map(Double::valueOf).toList();
      against(
          filter, ours, "SciPy's distance_transform_edt, both sides", sides.get(0) + sides.get(1));
      against(filter, ours, "the same, one side", sides.get(0));
    } else {
      Table.row(filter, ours, python + " has no SciPy", "", "");
    }
  }

  private void wholeProcesses() throws IOException {
    Table.head("whole process", "seconds", "with empty caches", "peak MB");
    whole(INPUT, 256);
    whole("blue(256)", 256);
    String erode = "erode(fbm(simplex(2), octaves=7))";
    whole(erode, size / 4);
    if (seeds > 1) {
      whole(erode, size);
    }
  }

  private void whole(String expression, int side) throws IOException {
    ProcessBuilder bake = workbench.bake(expression, "--size " + side);
    Run cold = workbench.cold(bake);
    // Another seed finds the shaders in the cache, but no tile of blue noise.
    bake.command().addAll(List.of("--seed", "1"));
    Run warm = workbench.once(bake);
    Table.row(
        expression + ", " + side + " a side", warm.seconds(), cold.seconds(), warm.megabytes());
  }

  private static void against(String filter, double milliseconds, String peer, double seconds) {
    Table.row(filter, milliseconds, peer, 1000 * seconds, 1000 * seconds / milliseconds);
  }

  private double added(String filter) throws IOException {
    return 1000 * (secondsEach(filter.replace("H", INPUT)) - plain);
  }

  private double secondsEach(String expression) throws IOException {
    String options = "--format raw --depth 8 --size " + size + " --seed 1.." + seeds;
    return workbench.warm(workbench.bake(expression, options)).seconds() / seeds;
  }

  private ProcessBuilder peer(String... command) {
    return new ProcessBuilder(command).directory(workbench.path("").toFile());
  }

  private boolean succeeds(String... command) {
    try {
      workbench.once(peer(command));
      return true;
    } catch (IOException absent) {
      return false;
    }
  }
}
