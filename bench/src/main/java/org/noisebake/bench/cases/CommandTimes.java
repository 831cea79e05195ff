package org.noisebake.bench.cases;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.noisebake.bench.timing.Run;
import org.noisebake.bench.timing.Table;
import org.noisebake.bench.timing.Workbench;

/** Whole processes, from the launcher's start to its exit. */
public final class CommandTimes {
  private CommandTimes() {}

  public static void run(Workbench workbench, Path examples) throws IOException {
    Table.head("command", "seconds", "peak MB");
    Path recipe = examples.resolve("marble.yaml");
    row("--help", workbench.warm(workbench.noisebake("--help")));
    for (String command : List.of("check", "explain")) {
      row(command + " marble.yaml", workbench.warm(workbench.noisebake(command, recipe)));
    }
    for (String command : List.of("functions", "examples", "devices")) {
      row(command, workbench.warm(workbench.noisebake(command)));
    }
    oneImage(workbench);
    comparisons(workbench);
    manySeeds(workbench, workbench.quick() ? 1000 : 10_000);
    Path sheet = workbench.out().resolve("sheet.html");
    row(
        "--sheet of 64 seeds",
        workbench.warm(workbench.noisebake("bake", recipe, "--seed 1..64 --sheet", sheet)));
  }

  private static void oneImage(Workbench workbench) throws IOException {
    for (String size : List.of("512", "1x1", "3x5000", "1021x769")) {
      row("bake, size " + size, workbench.warm(workbench.bake(Race.FRACTAL, "--size " + size)));
    }
    row(
        "bake, size 512, a new recipe",
        workbench.once(workbench.bake("ridged(perlin(8), octaves=6) * u", "--size 512")));
    row("bake, size 512, empty caches", workbench.cold(workbench.bake(Race.FRACTAL, "--size 512")));
  }

  private static void comparisons(Workbench workbench) throws IOException {
    String options = "--size 4096 --depth 16 -o";
    for (String name : List.of("a.png", "b.png")) {
      workbench.once(
          workbench.noisebake("bake", "-e", Race.FRACTAL, options, name, "--lock noisebake.lock"));
    }
    row("hash, 4096x4096 16-bit PNG", workbench.time(workbench.noisebake("hash", "a.png")));
    row("diff, two of them", workbench.time(workbench.noisebake("diff", "a.png", "b.png")));
    row(
        "verify, against one",
        workbench.warm(workbench.noisebake("verify", "-e", Race.FRACTAL, options, "a.png")));
    row(
        "verify, against its lock",
        workbench.warm(
            workbench.noisebake(
                "verify", "-e", Race.FRACTAL, options, "a.png", "--lock noisebake.lock")));
  }

  private static void manySeeds(Workbench workbench, int seeds) throws IOException {
    row(
        "bake, 100 seeds of size 64",
        workbench.warm(workbench.bake(Race.FRACTAL, "--size 64 --seed 1..100")));
    ProcessBuilder batch =
        workbench.bake(Race.FRACTAL, "--size 64 --incremental --seed 1.." + seeds);
    row("bake --incremental, " + seeds + " seeds of size 64", workbench.once(batch));
    row("the same again", Run.of(batch, workbench.out()));
  }

  private static void row(String command, Run run) {
    Table.row(command, run.seconds(), run.megabytes());
  }
}
