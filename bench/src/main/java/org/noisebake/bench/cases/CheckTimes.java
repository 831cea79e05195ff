package org.noisebake.bench.cases;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.bench.timing.BatchProcess;
import org.noisebake.bench.timing.Table;
import org.noisebake.bench.timing.Workbench;

/** The commands that check many files, and what a large lock or a long sweep costs. */
public final class CheckTimes {
  private CheckTimes() {}

  /** Each command on one folder of 16-bit PNGs, against the bake that made it. */
  public static void files(Workbench workbench) throws IOException {
    String jobs = "--size 2048 --depth 16 --seed 1.." + Math.max(2, workbench.images() / 2);
    double bake = workbench.warm(workbench.bake(Race.FRACTAL, jobs)).seconds();
    for (String folder : List.of("a", "b")) {
      workbench.once(
          workbench.noisebake(
              "bake", "-e", Race.FRACTAL, jobs, "-o " + folder + "/ --lock " + folder + ".lock"));
    }
    // At another depth no file has the same bytes, so both sides are decoded.
    workbench.once(workbench.noisebake("bake", "-e", Race.FRACTAL, jobs, "--depth 8 -o c/"));
    List<Object> hash = new ArrayList<>(List.of("hash"));
    hash.addAll(Workbench.files(workbench.path("a")));
    Map<String, ProcessBuilder> commands = new LinkedHashMap<>();
    commands.put("hash", workbench.noisebake(hash.toArray()));
    commands.put("diff, equal files", workbench.noisebake("diff", "a", "b"));
    commands.put(
        "diff, within a tolerance", workbench.noisebake("diff", "a", "c", "--tolerance 1/255"));
    commands.put(
        "verify, equal files", workbench.noisebake("verify", "-e", Race.FRACTAL, jobs, "-o a/"));
    commands.put(
        "verify, within a tolerance",
        workbench.noisebake("verify", "-e", Race.FRACTAL, jobs, "-o c/ --tolerance 1/255"));
    commands.put(
        "verify --lock",
        workbench.noisebake("verify", "-e", Race.FRACTAL, jobs, "-o a/ --lock a.lock"));
    commands.put("hash --check", workbench.noisebake("hash", "--check a.lock"));
    Table.head(
        hash.size() - 1 + " files of 2048x2048",
        "seconds",
        "times the bake",
        "faster than the baseline by");
    Table.row("bake", bake, 1.0, "");
    for (Map.Entry<String, ProcessBuilder> command : commands.entrySet()) {
      double seconds = workbench.warm(command.getValue()).seconds();
      Object gain = workbench.gain(seconds, command.getValue(), workbench::once);
      Table.row(command.getKey(), seconds, seconds / bake, gain);
    }
  }

  public static void locks(Workbench workbench) throws IOException {
    Table.head(
        "lines in the lock",
        "seconds to add one",
        "seconds to verify one",
        "median ms for a --batch line");
    for (int lines : List.of(0, 1000, workbench.quick() ? 50_000 : 1_000_000)) {
      try (BufferedWriter lock = Files.newBufferedWriter(workbench.path("large.lock"))) {
        for (int line = 0; line < lines; line++) {
          lock.write("%064x  textures/%07d.png\n".formatted(line, line));
        }
      }
      String job = "--size 64 -o one.png --lock large.lock";
      double add = workbench.warm(workbench.noisebake("bake", "-e", Race.FRACTAL, job)).seconds();
      double verify =
          workbench.time(workbench.noisebake("verify", "-e", Race.FRACTAL, job)).seconds();
      double[] seconds = new double[workbench.quick() ? 21 : 301];
      try (BatchProcess batch = new BatchProcess(workbench, "--lock large.lock")) {
        for (int seed = 0; seed < seconds.length; seed++) {
          seconds[seed] =
              batch.seconds("\"expr\": \"" + Race.FRACTAL + "\", \"size\": 256, \"seed\": " + seed);
        }
      }
      Arrays.sort(seconds);
      Table.row(lines, add, verify, 1e3 * seconds[seconds.length / 2]);
    }
  }

  public static void sweeps(Workbench workbench) throws IOException {
    Table.head("values in a sweep", "seconds to check");
    for (int values : List.of(2, workbench.quick() ? 3000 : 30_000)) {
      ProcessBuilder check =
          workbench.noisebake(
              "check", "-e", "fbm(perlin(4), gain=g)", "--sweep g=0.1..0.9:" + values);
      Table.row(values, workbench.time(check).seconds());
    }
  }
}
