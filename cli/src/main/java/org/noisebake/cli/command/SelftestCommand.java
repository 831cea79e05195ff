package org.noisebake.cli.command;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.Noisebake;
import org.noisebake.bake.Baked;
import org.noisebake.bake.Batch;
import org.noisebake.bake.Extras;
import org.noisebake.bake.Listener;
import org.noisebake.bake.Progress;
import org.noisebake.bake.Request;
import org.noisebake.cli.ConformanceSuite;
import org.noisebake.cli.Console;
import org.noisebake.cli.VerdictPrinter;
import org.noisebake.cli.option.DeviceOptions;
import org.noisebake.cli.option.Options;
import org.noisebake.error.NoisebakeException;
import org.noisebake.verify.Comparison;
import org.noisebake.verify.Summary;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/**
 * {@code selftest}. It writes the files and reads them back, where {@code verify} would only
 * render, because the device also compresses them.
 */
public final class SelftestCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    DeviceOptions.declare(spec);
    Options.examples(spec, "noisebake selftest", "noisebake selftest --device cpu");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    try (ConformanceSuite suite = ConformanceSuite.unpack();
        Noisebake noisebake = DeviceOptions.open(arguments)) {
      console.println(noisebake.device());
      console.flush();
      return run(suite, noisebake, console);
    }
  }

  /** Bakes every batch and checks every lock. Returns the exit code. */
  public static int run(ConformanceSuite suite, Noisebake noisebake, Console console) {
    try (VerdictPrinter printer = new VerdictPrinter(console, false, false)) {
      for (Path batch : suite.files(".jsonl")) {
        noisebake.bake(
            Batch.of(batch).relativeTo(batch.resolveSibling("")),
            Request.of(List.of()),
            Extras.none(),
            new BatchListener(printer));
      }
      Summary total = new Summary(0, 0, 0, 0, 0, 0, 0, null);
      for (Path lock : suite.files(".lock")) {
        total = sum(total, Noisebake.checkLock(Comparison.EXACT.withLock(lock), printer));
      }
      return printer.finish(total);
    }
  }

  /** A file that cannot be read back is the device's fault here, so it is not kept as a failure. */
  private static Summary sum(Summary a, Summary b) {
    return new Summary(
        a.matched() + b.matched(),
        a.different() + b.different(),
        a.missing() + b.missing(),
        a.unreadable() + b.unreadable(),
        0,
        0,
        0,
        null);
  }

  /** Shows progress, and stops at a line that fails. The suite's warnings are intended. */
  private record BatchListener(VerdictPrinter printer) implements Listener {
    @Override
    public void file(Baked baked) {}

    @Override
    public void started(Progress progress) {
      printer.started(progress);
    }

    @Override
    public void line(long number, @Nullable NoisebakeException failure) {
      if (failure != null) {
        throw failure;
      }
    }
  }
}
