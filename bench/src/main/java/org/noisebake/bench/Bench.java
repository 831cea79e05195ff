package org.noisebake.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.noisebake.bench.cases.BlockRates;
import org.noisebake.bench.cases.CheckTimes;
import org.noisebake.bench.cases.CommandTimes;
import org.noisebake.bench.cases.CompileTimes;
import org.noisebake.bench.cases.ExactnessCost;
import org.noisebake.bench.cases.Examples;
import org.noisebake.bench.cases.FilterTimes;
import org.noisebake.bench.cases.Formats;
import org.noisebake.bench.cases.FunctionTimes;
import org.noisebake.bench.cases.KernelTimes;
import org.noisebake.bench.cases.Latency;
import org.noisebake.bench.cases.OptionTimes;
import org.noisebake.bench.cases.Peer;
import org.noisebake.bench.cases.Race;
import org.noisebake.bench.cases.Scaling;
import org.noisebake.bench.timing.Workbench;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "scripts/bench",
    description = "Times noisebake, and any other program beside it, and prints Markdown tables.",
    footer = {
      "%nCases:",
      "  race/fbm race/seamless race/warp race/fbm8 race/worley   batches of 2048x2048",
      "  race/relief   the same, each a height map and its normal map",
      "  race/small race/single race/huge   many of 256x256, a 4096x4096, a 32768x32768",
      "  kernels   simplex and bitangent noise alone, in 3D and 4D",
      "  sources   every source alone, plain and wrapping",
      "  glsl      the files of --glsl, made exact and compiled plainly",
      "  filters   the time that each filter adds, beside vips and SciPy; erode and blue",
      "  formats   every format, against the rate at which the disk takes bytes",
      "  blocks    BC4, BC5 and BC7, against the same maps uncompressed",
      "  commands  whole processes: start-up, cold caches, odd sizes, every command",
      "  options functions   each against a plain bake, by command line and API, worst first",
      "  compile/heavy compile/examples compile/growth   with caches empty, and warm",
      "  checks/files checks/locks checks/sweeps   hash, diff and verify; large locks; sweeps",
      "  latency   one small job in an open --batch process, and through the Java API",
      "  examples  every example; its PNGs against zlib level 6",
      "  scaling   ten times the texels, jobs and frames"
    })
final class Bench implements Callable<Integer> {
  @Parameters(
      paramLabel = "CASE",
      description = "Cases, by the start of their names. Default: all.")
  private List<String> chosen = List.of("");

  @Option(
      names = "--peer",
      paramLabel = "NAME[:CASE,...]=COMMAND",
      description =
          "A shell command that joins every race, or the named ones. It must write {count} PNGs,"
              + " {size} texels a side, into the folder {out}. {case} is fbm, seamless, warp, fbm8,"
              + " worley or relief; in relief every second file is a normal map.")
  private List<String> peers = new ArrayList<>();

  @Option(
      names = "--images",
      description = "Images of 2048x2048 in a long batch. Default: 1024 on a GPU, else 64.")
  private int images;

  @Option(
      names = "--glsl",
      paramLabel = "FILE",
      arity = "1..*",
      description = "GLSL files for the case glsl. Each defines float or vec4 probe(vec3 p).")
  private List<Path> probes = new ArrayList<>();

  @Option(
      names = "--python",
      description = "A Python with SciPy, for the case filters. Default: python3.")
  private String python = "python3";

  @Option(
      names = "--baseline",
      paramLabel = "LAUNCHER",
      description =
          "Another build, to time beside this one in options, functions, compile and checks/files.")
  private @Nullable Path baseline;

  @Option(
      names = "--recipe",
      paramLabel = "FILE",
      description = "A recipe for compile/heavy, besides those in bench/recipes.")
  private List<Path> heavyRecipes = new ArrayList<>();

  @Option(
      names = "--examples",
      paramLabel = "FOLDER",
      description = "The examples to time. Default: this checkout's.")
  private @Nullable Path examplesFolder;

  @Option(names = "--quick", description = "Small cases, each run once.")
  private boolean quick;

  @Option(
      names = "--scratch",
      description = "A folder on the disk to write to. Default: the temporary folder.")
  private Path scratch = Path.of(System.getProperty("java.io.tmpdir"));

  @Option(names = "--package", description = "An unpacked archive to time. Give this option first.")
  private @Nullable Path unpacked;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(new CommandLine(new Bench()).execute(args));
  }

  @Override
  public Integer call() throws IOException {
    Path checkout = Path.of(System.getProperty("noisebake.checkout", "."));
    Path launcher =
        unpacked == null
            ? checkout.resolve("scripts/noisebake")
            : unpacked.resolve("bin/noisebake");
    Map<String, Case> cases =
        cases(
            Objects.requireNonNullElse(examplesFolder, checkout.resolve("examples"))
                .toAbsolutePath(),
            checkout.resolve("bench/recipes"));
    for (String name : chosen) {
      if (cases.keySet().stream().noneMatch(known -> known.startsWith(name))) {
        System.err.println("No case starts with '" + name + "'. There are: " + cases.keySet());
        return 2;
      }
    }
    cases.keySet().removeIf(name -> !selects(name));
    int failed = 0;
    try (Workbench workbench =
        new Workbench(
            launcher.toAbsolutePath(),
            baseline == null ? null : baseline.toAbsolutePath(),
            scratch,
            quick,
            images)) {
      System.out.println(workbench.describe());
      for (Map.Entry<String, Case> entry : cases.entrySet()) {
        System.out.println("\n## " + entry.getKey());
        try {
          entry.getValue().run(workbench);
        } catch (IOException e) {
          System.out.println("\nFailed: " + e.getMessage());
          failed = 1;
        }
      }
    }
    return failed;
  }

  /** A whole name selects only itself, so that race/fbm leaves race/fbm8 out. */
  private boolean selects(String name) {
    return chosen.stream()
        .anyMatch(start -> Race.isNamed(start) ? name.equals(start) : name.startsWith(start));
  }

  private Map<String, Case> cases(Path examples, Path recipes) {
    List<Peer> rivals = peers.stream().map(Peer::parse).toList();
    Map<String, Case> cases = new LinkedHashMap<>();
    for (Race race : Race.values()) {
      cases.put(race.caseName(), workbench -> race.run(workbench, rivals));
    }
    cases.put("kernels", KernelTimes::simplexAndBitangent);
    cases.put("sources", KernelTimes::everySource);
    cases.put("glsl", workbench -> ExactnessCost.run(probes));
    cases.put("filters", workbench -> FilterTimes.run(workbench, python));
    cases.put("formats", Formats::run);
    cases.put("blocks", BlockRates::run);
    cases.put("commands", workbench -> CommandTimes.run(workbench, examples));
    cases.put("options", OptionTimes::run);
    cases.put("functions", FunctionTimes::run);
    cases.put(
        "compile/heavy",
        workbench ->
            CompileTimes.heavy(
                workbench,
                Stream.concat(heavyRecipes.stream(), Workbench.files(recipes).stream()).toList()));
    cases.put("compile/examples", workbench -> CompileTimes.library(workbench, examples));
    cases.put("compile/growth", CompileTimes::growth);
    cases.put("checks/files", CheckTimes::files);
    cases.put("checks/locks", CheckTimes::locks);
    cases.put("checks/sweeps", CheckTimes::sweeps);
    cases.put("latency", Latency::run);
    cases.put("examples", workbench -> Examples.run(workbench, examples));
    cases.put("scaling", Scaling::run);
    return cases;
  }

  private interface Case {
    void run(Workbench workbench) throws IOException;
  }
}
