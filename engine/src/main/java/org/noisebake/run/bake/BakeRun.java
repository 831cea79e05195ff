package org.noisebake.run.bake;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Baked;
import org.noisebake.bake.Extras;
import org.noisebake.bake.Listener;
import org.noisebake.bake.Option;
import org.noisebake.bake.Request;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.file.AtomicFile;
import org.noisebake.file.StagingFolders;
import org.noisebake.guard.OverwriteGuard;
import org.noisebake.guard.SideFile;
import org.noisebake.manifest.Manifests;
import org.noisebake.material.Materials;
import org.noisebake.material.OrmPacking;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.request.LocatedRequest;
import org.noisebake.run.Engine;
import org.noisebake.run.JobRunner;
import org.noisebake.run.Preflight;
import org.noisebake.run.Shutdown;
import org.noisebake.syntax.Text;

/** One bake: a request or a batch of them, with one lock, one depfile and one sheet. */
public final class BakeRun implements AutoCloseable {
  /** From this many files on, staging folders save more than they cost. */
  private static final int MANY_FILES = 200;

  /**
   * A plan that has passed every check, the seam test included.
   *
   * @param upToDate the files, by their place in the shard, that need no render
   */
  record CheckedPlan(Plan plan, BitSet upToDate) {}

  final JobRunner runner;
  private final Engine engine;
  private final Extras extras;
  private final Listener listener;
  private final OverwriteGuard guard = new OverwriteGuard();
  private final Manifests manifests;
  private final @Nullable ContactSheet sheet;
  private final @Nullable Materials materials;
  private final Runnable stop;

  BakeRun(
      Engine engine, Request request, @Nullable Path batchFile, Extras extras, Listener listener) {
    this.engine = engine;
    this.extras = extras;
    this.listener = listener;
    if (extras.prune() && extras.lock() == null) {
      throw new InputException("--prune drops lines from a lock; name it with --lock FILE");
    }
    guard.reads(request.sources());
    guard.reads(batchFile);
    guard.writes(extras.lock(), SideFile.LOCK);
    guard.writes(extras.depfile(), SideFile.DEPFILE);
    guard.writes(extras.sheet(), SideFile.SHEET);
    String material = extras.material();
    materials = material == null ? null : new Materials(material);
    runner = new JobRunner(engine);
    Path page = extras.sheet();
    sheet = page == null || extras.dryRun() ? null : new ContactSheet(page, engine);
    manifests = new Manifests(extras, batchFile);
    stop = manifests::stop;
    listener.started(runner.progress());
    Shutdown.add(Shutdown.Stage.SAVE_LOCKS, stop);
  }

  /** Bakes a request, or throws its first failure. */
  public static void bake(Engine engine, Request request, Extras extras, Listener listener) {
    try (BakeRun run = new BakeRun(engine, request, null, extras, listener)) {
      CheckedPlan checked = run.check(LocatedRequest.of(request), plan -> {});
      run.queue(checked, (made, failure) -> JobRunner.rethrow(failure));
      run.runner.drain();
      run.finish(true);
    }
  }

  /** Plans a request and finds all that would refuse it, {@code more} included. Writes nothing. */
  CheckedPlan check(LocatedRequest request, Consumer<Plan> more) {
    return plan(
        request,
        listener::warning,
        plan -> {
          requireSuitable(plan);
          more.accept(plan);
          return new CheckedPlan(plan, survey(plan));
        });
  }

  /** The plan of a line that another shard runs; null if it is bad, which that shard reports. */
  @Nullable Plan planForOtherShard(Supplier<LocatedRequest> request) {
    if (materials == null) {
      return engine.planForOtherShard(request);
    }
    try {
      return plan(request.get(), warning -> {}, plan -> plan);
    } catch (InputException | FileException bad) {
      return null;
    }
  }

  /** Where the plan's materials go, in this shard. */
  List<Path> materialPaths(Plan plan) {
    List<Path> paths = new ArrayList<>();
    if (materials != null) {
      plan.forEach(
          job -> {
            Path path = materials.path(job);
            if (path != null) {
              paths.add(path);
            }
          });
    }
    return paths;
  }

  /**
   * Queues a plan's files, and does not wait for them.
   *
   * @param end is given the files that are in place, by their place in the shard, and any failure
   */
  void queue(CheckedPlan checked, BiConsumer<BitSet, @Nullable RuntimeException> end) {
    Plan plan = checked.plan;
    BitSet made = new BitSet();
    keep(plan);
    if (sheet != null) {
      sheet.add(plan);
    }
    if (!writesTextures(plan)) {
      runner.then(() -> end.accept(made, null));
      return;
    }
    StagingFolders staging = plan.filesInShard() >= MANY_FILES ? new StagingFolders() : null;
    int[] count = {0};
    runner.queue(
        plan,
        (job, file) -> {
          int index = count[0]++;
          boolean skipped = checked.upToDate.get(index);
          AtomicFile bytes = skipped || extras.dryRun() ? null : open(plan, file, staging);
          Baked.Status status = skipped ? Baked.Status.SKIPPED : Baked.Status.PLANNED;
          return new BakeTask(
              job,
              file,
              bytes,
              status,
              manifests,
              baked -> {
                made.set(index);
                listener.file(baked);
                // A material follows its job's textures, once they are all in place.
                int first = index + 1 - job.files().size();
                if (materials != null
                    && file.equals(job.files().get(job.files().size() - 1))
                    && made.nextClearBit(first) > index) {
                  writeMaterial(job, materials.path(job));
                }
              });
        },
        failure -> {
          if (staging != null) {
            staging.close();
          }
          end.accept(made, failure);
        });
  }

  /** Notes a plan whose lines in the lock must not be pruned. */
  void keep(Plan plan) {
    manifests.keep(plan);
  }

  boolean writesTextures(Plan plan) {
    return extras.sheet() == null || plan.request().has(Option.OUTPUT);
  }

  /** Waits for all that is queued, and saves what is known about it. */
  void settle() {
    runner.drain();
    manifests.save();
    runner.warn(listener::warning);
    listener.idle();
  }

  /**
   * Ends a run that had no failure, once the runner is drained.
   *
   * @param whole whether the run knows the files of every shard
   */
  void finish(boolean whole) {
    manifests.finish(whole);
    runner.warn(listener::warning);
    if (sheet != null) {
      sheet.commit();
    }
    Path page = extras.sheet();
    if (page != null) {
      listener.sheet(page);
    }
    listener.idle();
  }

  @Override
  public void close() {
    try (manifests;
        sheet) {
      runner.close();
    } finally {
      Shutdown.remove(stop);
    }
  }

  private <T> T plan(LocatedRequest request, Consumer<String> warnings, Function<Plan, T> checks) {
    if (materials == null) {
      return engine.plan(request, warnings, checks);
    }
    OrmPacking packing = new OrmPacking(request);
    return engine.plan(packing.request(), packing::outputs, warnings, checks);
  }

  private void writeMaterial(Job job, @Nullable Path path) {
    PlannedFile texture = Materials.firstTexture(job);
    if (path == null || texture == null) {
      return;
    }
    Baked.Status status = Baked.Status.PLANNED;
    if (!extras.dryRun()) {
      Baked.Status same = extras.incremental() ? Baked.Status.SKIPPED : Baked.Status.UNCHANGED;
      status = Materials.write(job, path) ? Baked.Status.WRITTEN : same;
    }
    manifests.addRule(job, path);
    listener.file(new BakedMaterial(path, status, new BakedFile(job, texture, status, null)));
  }

  private AtomicFile open(Plan plan, PlannedFile file, @Nullable StagingFolders staging) {
    return plan.isToStandardOutput()
        ? AtomicFile.of(extras.standardOutput())
        : AtomicFile.of(file.path(), staging);
  }

  private void requireSuitable(Plan plan) {
    if (writesTextures(plan)) {
      guard.writes(plan);
    } else {
      guard.names(plan);
    }
    boolean records = extras.lock() != null || extras.depfile() != null || extras.incremental();
    Text output = plan.request().one(Option.OUTPUT);
    boolean nowhere = output != null && output.value().equals("/dev/null");
    if ((plan.isToStandardOutput() && (records || extras.sheet() != null))
        || (nowhere && records)) {
      throw new InputException(
          "--lock, --depfile, --incremental and --sheet are about files; give -o a file or a folder");
    }
    if (!writesTextures(plan) && records) {
      throw new InputException(
          "without -o, --sheet writes no textures to lock or to keep up to date; add -o");
    }
    manifests.requireRecordable(plan);
    if (materials != null) {
      if (plan.isToStandardOutput() || nowhere || !writesTextures(plan)) {
        throw new InputException("--material refers to textures; give -o a folder or a pattern");
      }
      materials.require(plan, listener::warning);
      guard.writesForEachJob(plan, materials::path, SideFile.MATERIAL);
      manifests.requireRules(materialPaths(plan));
    }
    if (sheet != null) {
      sheet.requireRoom(plan);
    }
  }

  /** Finds the files that are up to date, and refuses a seam in any other. */
  private BitSet survey(Plan plan) {
    BitSet upToDate = new BitSet();
    boolean needsDevice = Preflight.isNeeded(plan) && !extras.dryRun();
    if (!needsDevice && !manifests.wantsStamps()) {
      return upToDate;
    }
    Preflight preflight = new Preflight(engine, plan);
    int[] count = {0};
    plan.forEach(
        job -> {
          boolean stale = false;
          for (PlannedFile file : job.files()) {
            boolean current = manifests.isUpToDate(job, file);
            upToDate.set(count[0]++, current);
            stale |= !current;
          }
          if (stale && needsDevice) {
            preflight.add(job);
          }
        });
    preflight.finish();
    return upToDate;
  }
}
