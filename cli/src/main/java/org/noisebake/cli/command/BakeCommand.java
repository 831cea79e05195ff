package org.noisebake.cli.command;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.noisebake.Noisebake;
import org.noisebake.bake.Batch;
import org.noisebake.bake.Extras;
import org.noisebake.bake.Option;
import org.noisebake.bake.Request;
import org.noisebake.cli.BakePrinter;
import org.noisebake.cli.Console;
import org.noisebake.cli.option.DeviceOptions;
import org.noisebake.cli.option.JobOptions;
import org.noisebake.cli.option.Options;
import org.noisebake.error.InputException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** {@code bake}. */
public final class BakeCommand implements Subcommand {
  /** With one of these, the default device may not be wanted. */
  private static final List<String> OPTIONS_THAT_DELAY_OPENING =
      List.of("--device", "--tile-size", "--threads", "--incremental", "--dry-run", "--help", "-h");

  private @Nullable Noisebake opened;

  /** The driver takes longest to start, so it loads while the arguments are parsed. */
  @Override
  public void anticipate(List<String> words) {
    for (String word : words) {
      int equals = word.indexOf('=');
      if (OPTIONS_THAT_DELAY_OPENING.contains(equals < 0 ? word : word.substring(0, equals))) {
        return;
      }
    }
    opened = Noisebake.open();
    opened.warm();
  }

  @Override
  public void close() {
    if (opened != null) {
      opened.close();
    }
  }

  @Override
  public void declare(CommandSpec spec) {
    JobOptions.declare(spec);
    JobOptions.declareBatch(spec);
    Options.path(spec, "--lock", "FILE", "Record the digest of each file's pixels.");
    Options.flag(spec, "--prune", "Drop the lock's lines for files that this run does not make.");
    Options.flag(spec, "--incremental", "Skip the files that are up to date.");
    Options.path(spec, "--depfile", "FILE", "Write rules for Make or Ninja.");
    Options.value(
        spec, "--depfile-for", "TOOL", "make or ninja, for names that only one can read.");
    Options.path(spec, "--sheet", "FILE.html", "A page of thumbnails; without -o, nothing else.");
    Options.path(spec, "--material", "FILE.gltf", "Also write a glTF material, on a plane.");
    Options.flag(spec, "--watch", "Bake again each time that a recipe is saved.");
    Options.flag(spec, "--dry-run", "List the paths, and write nothing.");
    Options.flag(spec, "--json", "Print a line of JSON for each file.");
    spec.addOption(
        OptionSpec.builder("-q", "--quiet")
            .description("Print no paths, progress or warnings.")
            .build());
    DeviceOptions.declare(spec);
    Options.examples(
        spec,
        "noisebake bake marble.yaml --seed 7 -o textures/",
        "noisebake bake -e 'fbm(simplex(8), octaves=6)' --seamless --seed 1..100 -o 'cloud_{seed}.png'",
        "noisebake bake -e 'worley(n)' --sweep n=2..16:8 --sheet cells.html",
        "noisebake bake recipes/*.yaml -o textures/ --incremental --lock noisebake.lock --shard 1/4");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    Extras extras =
        new Extras(
            Options.path(arguments, "--lock"),
            Options.path(arguments, "--depfile"),
            Options.path(arguments, "--sheet"),
            Options.has(arguments, "--incremental"),
            Options.has(arguments, "--dry-run"),
            console.out(),
            Options.has(arguments, "--prune"),
            depfileReader(arguments),
            Options.value(arguments, "--material"));
    Batch batch = JobOptions.batch(arguments, console);
    boolean json = Options.has(arguments, "--json");
    boolean quiet = Options.has(arguments, "--quiet");
    boolean watch = Options.has(arguments, "--watch");
    Request request = JobOptions.request(arguments, console);
    if (isToStandardOutput(request) && (json || watch)) {
      throw new InputException("with -o -, standard output is the file; drop --json and --watch");
    }
    if (watch && batch != null) {
      throw new InputException(
          "--watch is for recipes; a --batch process reads each recipe afresh");
    }
    if (opened == null) {
      opened = DeviceOptions.open(arguments);
    }
    Noisebake noisebake = opened;
    try (BakePrinter printer = new BakePrinter(console, json, quiet, batch != null)) {
      if (!extras.incremental() && !extras.dryRun()) {
        noisebake.warm();
      }
      if (batch != null) {
        noisebake.bake(batch, request, extras, printer);
      } else if (watch) {
        noisebake.watch(request, extras, printer);
      } else {
        noisebake.bake(request, extras, printer);
      }
      return printer.exitCode();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return 0;
    }
  }

  private static boolean isToStandardOutput(Request request) {
    return request.has(Option.OUTPUT)
        && Extras.isStandardOutput(request.values(Option.OUTPUT).get(0).toString());
  }

  private static Extras.@Nullable BuildTool depfileReader(ParseResult arguments) {
    String typed = Options.value(arguments, "--depfile-for");
    if (typed == null) {
      return null;
    }
    return switch (typed.toLowerCase(Locale.ROOT)) {
      case "make" -> Extras.BuildTool.MAKE;
      case "ninja" -> Extras.BuildTool.NINJA;
      default -> throw new InputException("--depfile-for is make or ninja, not '" + typed + "'");
    };
  }
}
