package org.noisebake.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Whole processes, from the launcher's start to its exit. */
final class CommandTimes {
  private CommandTimes() {}

  static void run(Workbench rig, Path examples) throws IOException {
    Table.head("command", "seconds", "peak MB");
    Path recipe = examples.resolve("marble.yaml");
    row("--help", rig.warm(rig.noisebake("--help")));
    for (String command : List.of("check", "explain")) {
      row(command + " marble.yaml", rig.warm(rig.noisebake(command, recipe)));
    }
    for (String command : List.of("functions", "examples", "devices")) {
      row(command, rig.warm(rig.noisebake(command)));
    }
    oneImage(rig);
    comparisons(rig);
    manySeeds(rig, rig.quick() ? 1000 : 10_000);
    Path sheet = rig.out().resolve("sheet.html");
    row(
        "--sheet of 64 seeds",
        rig.warm(rig.noisebake("bake", recipe, "--seed 1..64 --sheet", sheet)));
  }

  private static void oneImage(Workbench rig) throws IOException {
    for (String size : List.of("512", "1x1", "3x5000", "1021x769")) {
      row("bake, size " + size, rig.warm(rig.bake(Race.FRACTAL, "--size " + size)));
    }
    row(
        "bake, size 512, a new recipe",
        rig.once(rig.bake("ridged(perlin(8), octaves=6) * u", "--size 512")));
    ProcessBuilder cold = rig.bake(Race.FRACTAL, "--size 512");
    cold.environment().put("XDG_CACHE_HOME", rig.path("empty-cache").toString());
    row("bake, size 512, empty caches", rig.once(cold));
  }

  private static void comparisons(Workbench rig) throws IOException {
    String options = "--size 4096 --depth 16 -o";
    for (String name : List.of("a.png", "b.png")) {
      rig.once(rig.noisebake("bake", "-e", Race.FRACTAL, options, name, "--lock noisebake.lock"));
    }
    row("hash, 4096x4096 16-bit PNG", rig.time(rig.noisebake("hash", "a.png")));
    row("diff, two of them", rig.time(rig.noisebake("diff", "a.png", "b.png")));
    row(
        "verify, against one",
        rig.warm(rig.noisebake("verify", "-e", Race.FRACTAL, options, "a.png")));
    row(
        "verify, against its lock",
        rig.warm(
            rig.noisebake(
                "verify", "-e", Race.FRACTAL, options, "a.png", "--lock noisebake.lock")));
  }

  private static void manySeeds(Workbench rig, int seeds) throws IOException {
    row("bake, 100 seeds of size 64", rig.warm(rig.bake(Race.FRACTAL, "--size 64 --seed 1..100")));
    ProcessBuilder batch = rig.bake(Race.FRACTAL, "--size 64 --incremental --seed 1.." + seeds);
    row("bake --incremental, " + seeds + " seeds of size 64", rig.once(batch));
    row("the same again", Run.of(batch, rig.out()));
  }

  private static void row(String command, Run run) {
    Table.row(command, run.seconds(), run.megabytes());
  }
}
