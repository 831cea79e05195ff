package org.noisebake.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Batch;
import org.noisebake.bake.Extras;
import org.noisebake.bake.Listener;
import org.noisebake.bake.Option;
import org.noisebake.bake.Progress;
import org.noisebake.bake.Request;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.error.NoisebakeException;
import org.noisebake.manifest.Depfile;
import org.noisebake.manifest.Manifests;
import org.noisebake.plan.DistinctPaths;
import org.noisebake.plan.PathSet;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Text;

/** One run: a request or a batch of them, with one lock, one depfile and one sheet. */
public final class BakeRun implements AutoCloseable {
  /** A stream of lines is brought to rest after this many files, to forget their paths. */
  private static final int REMEMBERED_PATHS = 100_000;

  private final PlanBaker.Shared run;
  private final List<Path> reserved;
  private final @Nullable ContactSheet sheet;
  private final @Nullable Path batchFile;
  private PathSet paths = new PathSet(0);
  private long files;
  private boolean failed;

  private BakeRun(Engine studio, Extras extras, @Nullable Path batchFile, Listener listener) {
    this.batchFile = batchFile;
    reserved = extras.files();
    if (batchFile != null) {
      DistinctPaths.requireApart(batchFile, reserved);
      reserved.add(batchFile);
    }
    OrderedResults conveyor = new OrderedResults(studio);
    Path page = extras.sheet();
    sheet = page == null || extras.dryRun() ? null : new ContactSheet(page, studio);
    Manifests records = new Manifests(extras, batchFile);
    run =
        new PlanBaker.Shared(
            studio, conveyor, extras, records, new ClampWarnings(), new Progress(), listener);
    listener.started(run.progress());
  }

  /** Bakes a request, or throws its first failure. */
  public static void bake(Engine studio, Request request, Extras extras, Listener listener) {
    try (BakeRun baker = new BakeRun(studio, extras, null, listener)) {
      PlanBaker pass = baker.queue(baker.plan(request));
      baker.settle();
      RuntimeException failure = pass == null ? null : pass.failure();
      if (failure != null) {
        throw failure;
      }
      baker.finish();
    }
  }

  /**
   * Bakes each line of a batch as it arrives. A line's bad input or failed file goes to the
   * listener, and the rest go on; a failed device ends the run.
   */
  public static void bake(
      Engine studio, Batch batch, Request defaults, Extras extras, Listener listener) {
    try (BakeRun baker = new BakeRun(studio, extras, batch.file(), listener)) {
      try {
        batch.read(defaults, baker::line, baker::settle);
      } finally {
        baker.settle();
      }
      if (!baker.failed) {
        baker.finish();
      }
    }
  }

  @Override
  public void close() {
    run.records().close();
    if (sheet != null) {
      sheet.close();
    }
  }

  private void line(long number, Supplier<Request> request) {
    PlanBaker pass;
    try {
      Plan plan = plan(request.get());
      if (plan.isToStandardOutput()) {
        throw new InputException("a batch answers on standard output, so a file cannot go there");
      }
      claimPaths(plan);
      pass = queue(plan);
    } catch (InputException | FileException e) {
      run.conveyor().then(() -> answer(number, e));
      return;
    }
    run.conveyor().then(() -> answer(number, pass == null ? null : pass.failure()));
  }

  private void answer(long number, @Nullable RuntimeException failure) {
    failed |= failure != null;
    if (failure == null || failure instanceof NoisebakeException) {
      run.listener().line(number, (NoisebakeException) failure);
    }
    if (failure != null
        && !(failure instanceof InputException || failure instanceof FileException)) {
      throw failure;
    }
  }

  /**
   * In a batch file, a path that comes again is a mistake. On a stream it is a new wish, which
   * waits for the earlier one so that the later file is the one that stays.
   */
  private void claimPaths(Plan plan) {
    List<PlannedFile> repeated = new ArrayList<>(1);
    plan.forEach(
        job -> {
          for (PlannedFile target : job.files()) {
            if (repeated.isEmpty() && paths.contains(PathSet.hash(target.path()))) {
              repeated.add(target);
            }
          }
        });
    if (batchFile != null && !repeated.isEmpty()) {
      throw new InputException(
          "an earlier line writes " + repeated.get(0).path() + " too; give each its own output");
    }
    if (batchFile != null && files + plan.files() > Limits.FILES) {
      throw new InputException("this line makes " + Plan.TOO_MANY);
    }
    if (batchFile == null && (!repeated.isEmpty() || files > REMEMBERED_PATHS)) {
      settle();
    }
    files += plan.files();
    plan.forEach(
        job -> {
          for (PlannedFile target : job.files()) {
            if (!PathSet.isBottomless(target.path()) && writesTextures(plan)) {
              paths.add(PathSet.hash(target.path()));
            }
          }
        });
  }

  private Plan plan(Request request) {
    Extras extras = run.extras();
    Plan plan = run.studio().draft(request, run.listener()::warning);
    plan.requireDistinctPaths(reserved);
    boolean records = extras.lock() != null || extras.depfile() != null || extras.incremental();
    Text output = request.one(Option.OUTPUT);
    boolean nowhere = output != null && output.value().equals(PathSet.NULL_DEVICE);
    if ((plan.isToStandardOutput() && (records || extras.sheet() != null))
        || (nowhere && records)) {
      throw new InputException(
          "--lock, --depfile, --incremental and --sheet are about files; give -o a file or a folder");
    }
    if (!writesTextures(plan) && records) {
      throw new InputException(
          "without -o, --sheet writes no textures to lock or to keep up to date; add -o");
    }
    if (extras.lock() != null) {
      plan.requireExact();
    }
    if (extras.depfile() != null) {
      Depfile.requireExpressible(plan);
    }
    if (sheet != null) {
      sheet.requireRoom(plan);
    }
    return plan;
  }

  private boolean writesTextures(Plan plan) {
    return run.extras().sheet() == null || plan.request().has(Option.OUTPUT);
  }

  private @Nullable PlanBaker queue(Plan plan) {
    PlanBaker pass = writesTextures(plan) ? new PlanBaker(run, plan) : null;
    if (pass != null) {
      pass.survey();
    } else if (sheet != null) {
      SeamChecks.run(run.studio(), plan);
    }
    if (sheet != null) {
      sheet.add(plan);
    }
    if (pass != null) {
      pass.queue();
    }
    return pass;
  }

  /** Waits for all that is queued, and saves what is known about it. */
  private void settle() {
    try {
      run.conveyor().drain();
    } finally {
      run.records().save();
    }
    run.clamping().report(run.listener()::warning);
    if (batchFile == null) {
      paths = new PathSet(0);
      files = 0;
    }
    run.listener().idle();
  }

  private void finish() {
    run.records().finish();
    if (sheet != null) {
      sheet.commit();
    }
    Path page = run.extras().sheet();
    if (page != null) {
      run.listener().sheet(page);
    }
  }
}
