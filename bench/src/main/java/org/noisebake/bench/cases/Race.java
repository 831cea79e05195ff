package org.noisebake.bench.cases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.noisebake.bench.timing.Run;
import org.noisebake.bench.timing.Table;
import org.noisebake.bench.timing.Workbench;

/** The same PNGs from noisebake and from its peers. */
public enum Race {
  FBM(Work.FBM, 2048),
  SEAMLESS(Work.SEAMLESS, 2048),
  WARP(Work.WARP, 2048),
  FBM8(Work.FBM8, 2048),
  WORLEY(Work.WORLEY, 2048),
  RELIEF(Work.RELIEF, 2048),
  SMALL(Work.FBM, 256),
  SINGLE(Work.WORLEY, 4096),
  HUGE(Work.FBM, 32768);

  static final String FRACTAL = "fbm(simplex(8), octaves=6)";

  private enum Work {
    FBM(FRACTAL, "--depth 16"),
    SEAMLESS(FRACTAL, "--depth 16 --seamless"),
    WARP("warp(fbm(simplex(4), octaves=5), strength=0.4)", "--depth 16"),
    FBM8(FRACTAL, "--depth 8"),
    WORLEY("worley(16)", "--depth 8"),
    RELIEF("{height: {value: h, depth: 16}, normal: normal(h)}", "");

    final String expression;
    final String options;

    Work(String expression, String options) {
      this.expression = expression;
      this.options = options;
    }

    ProcessBuilder bake(Workbench workbench, int size, int count) throws IOException {
      if (this == RELIEF) {
        String text = "fields:\n  h: " + FRACTAL + "\noutputs: " + expression + "\n";
        Path recipe = Files.writeString(workbench.path("relief.yaml"), text);
        String jobs = "--size " + size + " --seed 1.." + Math.max(1, count / 2);
        return workbench.noisebake("bake", recipe, jobs, "-o", workbench.out() + "/");
      }
      return workbench.bake(expression, options + " --size " + size + " --seed 1.." + count);
    }
  }

  private final Work work;
  private final int fullSize;

  Race(Work work, int fullSize) {
    this.work = work;
    this.fullSize = fullSize;
  }

  public static boolean isNamed(String caseName) {
    return Stream.of(values()).anyMatch(race -> race.caseName().equals(caseName));
  }

  public String caseName() {
    return "race/" + lower(this);
  }

  private static String lower(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private List<Integer> counts(Workbench workbench) {
    int many = workbench.images();
    int few = Math.max(1, many / 8);
    return switch (this) {
      case FBM -> workbench.quick() ? List.of(few, many) : List.of(few, many, 2 * many);
      case RELIEF -> List.of(2 * few, 2 * many);
      case SMALL -> List.of(16 * few, Math.min(20_000, 64 * many));
      case SINGLE, HUGE -> List.of(1);
      default -> List.of(few, many);
    };
  }

  /**
   * Each program's whole-process times, and its sustained rate from the first to the last batch.
   */
  public void run(Workbench workbench, List<Peer> peers) throws IOException {
    int size = this == HUGE && workbench.quick() ? fullSize / 4 : fullSize;
    List<Integer> counts = counts(workbench);
    System.out.println("\n`" + work.expression + "` " + work.options + " --size " + size);
    Table.head(
        "program", "images", "seconds", "Mtexel/s", "we are faster by", "peak MB", "MB a file");

    workbench.once(work.bake(workbench, Math.min(size, 2048), 1));
    Map<String, List<Run>> runs = new LinkedHashMap<>();
    for (int count : counts) {
      Map<String, ProcessBuilder> field = new LinkedHashMap<>();
      field.put("noisebake", work.bake(workbench, size, count));
      for (Peer peer : peers) {
        if (peer.joins(lower(this))) {
          field.put(
              peer.name(),
              new ProcessBuilder(peer.command(lower(work), size, count, workbench.out())));
        }
      }
      double ours = 0;
      for (Map.Entry<String, ProcessBuilder> entry : field.entrySet()) {
        Run run = workbench.time(entry.getValue());
        if (run.files() != count) {
          throw new IOException(entry.getKey() + " wrote " + run.files() + " files, not " + count);
        }
        ours = ours == 0 ? run.seconds() : ours;
        runs.computeIfAbsent(entry.getKey(), name -> new ArrayList<>()).add(run);
        Table.row(
            entry.getKey(),
            count,
            run.seconds(),
            megatexels(size, count) / run.seconds(),
            run.seconds() / ours,
            run.megabytes(),
            run.bytes() / 1e6 / count);
      }
    }
    if (counts.size() > 1) {
      sustained(size, runs);
    }
  }

  private static void sustained(int size, Map<String, List<Run>> runs) {
    double ours = 0;
    for (Map.Entry<String, List<Run>> entry : runs.entrySet()) {
      Run few = entry.getValue().get(0);
      Run many = entry.getValue().get(entry.getValue().size() - 1);
      double seconds = many.seconds() - few.seconds();
      ours = ours == 0 ? seconds : ours;
      double rate = megatexels(size, many.files() - few.files()) / seconds;
      Table.row(entry.getKey(), "sustained", seconds, rate, seconds / ours, "", "");
    }
  }

  private static double megatexels(int size, long count) {
    return 1e-6 * size * size * count;
  }
}
