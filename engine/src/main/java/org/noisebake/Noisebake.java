package org.noisebake;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Baked;
import org.noisebake.bake.Batch;
import org.noisebake.bake.Extras;
import org.noisebake.bake.Jobs;
import org.noisebake.bake.Listener;
import org.noisebake.bake.Option;
import org.noisebake.bake.Outline;
import org.noisebake.bake.Request;
import org.noisebake.error.InputException;
import org.noisebake.error.NoisebakeException;
import org.noisebake.guard.OverwriteGuard;
import org.noisebake.guard.SideFile;
import org.noisebake.manifest.LockUpdate;
import org.noisebake.plan.Plan;
import org.noisebake.render.Renderer;
import org.noisebake.request.LocatedRequest;
import org.noisebake.run.Engine;
import org.noisebake.run.MemoryTask;
import org.noisebake.run.Preflight;
import org.noisebake.run.Shutdown;
import org.noisebake.run.bake.BakeRun;
import org.noisebake.run.bake.BakedFile;
import org.noisebake.run.bake.BatchBake;
import org.noisebake.run.bake.RecipeWatcher;
import org.noisebake.run.verify.Comparisons;
import org.noisebake.run.verify.VerifyRun;
import org.noisebake.verify.Comparison;
import org.noisebake.verify.Summary;
import org.noisebake.verify.VerdictListener;
import org.noisebake.vulkan.driver.DeviceInfo;
import org.noisebake.vulkan.driver.Devices;

/**
 * Bakes recipes to files or to memory, and compares the results with goldens. An instance keeps one
 * device and the recipes that it has compiled, so share it between requests, and close it. Any
 * thread may use it: the calls that take a request wait their turn.
 *
 * <pre>{@code
 * try (Noisebake noisebake = Noisebake.open()) {
 *   Request marble = Request.recipe(Path.of("marble.yaml")).seed(7);
 *   noisebake.bake(marble.into(Path.of("textures")));
 *   noisebake.render(marble.only("albedo")).compare(Path.of("golden.png")).passed();
 * }
 * }</pre>
 *
 * <p>A failure is an {@code InputException}, a {@code DeviceException} or a {@code FileException},
 * with a message for the user.
 */
public final class Noisebake implements AutoCloseable {
  private final Object turn = new Object();
  private final @Nullable String device;
  private final Engine engine;
  private volatile Consumer<String> warnings = warning -> {};

  private Noisebake(@Nullable String device, int tileSize, int threads) {
    this.device = device;
    this.engine = new Engine(new Renderer.Settings(device, tileSize, threads));
  }

  /** Uses the device that {@code NOISEBAKE_DEVICE} names, else the best, once one is needed. */
  public static Noisebake open() {
    return open(System.getenv("NOISEBAKE_DEVICE"), 0, 0);
  }

  /**
   * Uses the given device and limits, none of which changes a byte.
   *
   * @param device an index, part of a name, {@code gpu} or {@code cpu}; null for the best
   * @param tileSize 0 for the default
   * @param threads the threads that write; 0 for the default
   */
  public static Noisebake open(@Nullable String device, int tileSize, int threads) {
    return new Noisebake(device == null || device.isBlank() ? null : device, tileSize, threads);
  }

  /**
   * Gives {@code receiver} the warnings of the calls that take no listener. Returns this instance.
   */
  public Noisebake onWarning(Consumer<String> receiver) {
    warnings = receiver;
    return this;
  }

  /** Starts opening the device in the background, so that the first request waits less. */
  public void warm() {
    engine.renderer();
  }

  /**
   * A line for each Vulkan device: its index, kind, name and driver, where the driver came from,
   * and a mark on the one in use.
   */
  public List<String> devices() {
    List<DeviceInfo> devices = Devices.list(device);
    int chosen = Devices.choose(devices, device).index();
    List<String> lines = new ArrayList<>();
    for (DeviceInfo one : devices) {
      String mark = one.index() == chosen ? "  (chosen)" : "";
      lines.add(one.describe() + mark);
    }
    return lines;
  }

  /** The line of {@link #devices} for the device in use, without its mark. */
  public String device() {
    return Devices.choose(Devices.list(device), device).describe();
  }

  /** Finds every error that needs no device, and returns the jobs. */
  public Jobs check(Request request, Consumer<String> warnings) {
    synchronized (turn) {
      return engine.plan(
          LocatedRequest.of(request),
          warnings,
          plan -> {
            new OverwriteGuard().writes(plan);
            return new PlannedJobs(plan, turn);
          });
    }
  }

  /** Writes the request's files, and returns their paths in order. */
  public List<Path> bake(Request request) {
    List<Path> paths = new ArrayList<>();
    bake(
        request,
        Extras.none(),
        new Listener() {
          @Override
          public void file(Baked baked) {
            paths.add(baked.path());
          }

          @Override
          public void warning(String message) {
            warnings.accept(message);
          }
        });
    return paths;
  }

  /** Writes the request's files, with a lock, a depfile or a sheet, telling as it goes. */
  public void bake(Request request, Extras extras, Listener listener) {
    synchronized (turn) {
      BakeRun.bake(engine, request, extras, listener);
    }
  }

  /** Bakes each line of a batch, taking from {@code defaults} what the line does not say. */
  public void bake(Batch batch, Request defaults, Extras extras, Listener listener) {
    synchronized (turn) {
      BatchBake.bake(engine, batch, defaults, extras, listener);
    }
  }

  /** Bakes now, and again whenever a file that a recipe reads is saved, until it is interrupted. */
  public void watch(Request request, Extras extras, Listener listener) throws InterruptedException {
    RecipeWatcher.watch(request, () -> bake(request, extras, listener), listener);
  }

  /**
   * Runs {@code action} now, and again whenever a file that a recipe reads is saved, until this
   * thread is interrupted.
   */
  public static void onSave(Request request, Runnable action) throws InterruptedException {
    RecipeWatcher.watch(request, action, baked -> {});
  }

  /** Describes the request's first recipe, with its first seed. Needs no device. */
  public Outline outline(Request request) {
    synchronized (turn) {
      return engine.plan(LocatedRequest.of(request), warning -> {}, Inspection::outline);
    }
  }

  /** Renders a request for exactly one file into memory. */
  public Pixels render(Request request) {
    List<Pixels> rendered = new ArrayList<>();
    render(request, null, true, (file, pixels) -> rendered.add(pixels), warnings);
    if (rendered.isEmpty()) {
      throw new InputException("this shard has no file");
    }
    return rendered.get(0);
  }

  /** Renders each file of a request into memory, and hands them over in order on this thread. */
  public void render(Request request, Consumer<Pixels> receiver) {
    render(request, null, false, (file, pixels) -> receiver.accept(pixels), warnings);
  }

  /**
   * Renders into memory as {@link #render(Request, Consumer)} does, and says what each image is.
   *
   * @param field one of {@link Outline#fields}, to render in place of the outputs; or null. Its
   *     samples are the field's own values as floats, but for a colour, which is in linear light.
   */
  public void inspect(
      Request request,
      @Nullable String field,
      BiConsumer<Baked, Pixels> receiver,
      Consumer<String> warnings) {
    Request asked =
        field == null ? request : request.with(Option.GREEN, "down").with(Option.SIGNED, "true");
    render(asked, field, false, receiver, warnings);
  }

  /** Renders what {@code bake} would write, and compares it with a lock and with the files. */
  public Summary verify(Request request, Comparison comparison, VerdictListener listener) {
    synchronized (turn) {
      return VerifyRun.verify(engine, null, request, comparison, listener);
    }
  }

  /** Verifies each line of a batch, taking from {@code defaults} what the line does not say. */
  public Summary verify(
      Batch batch, Request defaults, Comparison comparison, VerdictListener listener) {
    synchronized (turn) {
      return VerifyRun.verify(engine, batch, defaults, comparison, listener);
    }
  }

  /** Compares two images, or two folders of them. Needs no device. */
  public static Summary diff(
      Path expected, Path actual, Comparison comparison, VerdictListener listener) {
    return Comparisons.diff(expected, actual, comparison, listener);
  }

  /** Compares each file that the comparison's lock names with its line. Needs no device. */
  public static Summary checkLock(Comparison comparison, VerdictListener listener) {
    return Comparisons.checkLock(comparison, listener);
  }

  /**
   * Digests the pixels of files, on all cores. Each file, in order, gives a line of its digest and
   * its path, or else a failure. Needs no device.
   */
  public static void hash(
      List<Path> files, Consumer<String> lines, Consumer<NoisebakeException> failures) {
    Comparisons.hash(files, lines, failures);
  }

  /** Puts the lines of the locks of shards into {@code lock}, whose other lines stay. */
  public static void merge(List<Path> shards, Path lock) {
    new OverwriteGuard().writes(lock, SideFile.LOCK);
    Shutdown.install();
    LockUpdate.merge(shards, lock);
  }

  /** Closes the device at once. A call that is under way on another thread fails. */
  @Override
  public void close() {
    engine.close();
  }

  private void render(
      Request request,
      @Nullable String field,
      boolean single,
      BiConsumer<Baked, Pixels> receiver,
      Consumer<String> warnings) {
    synchronized (turn) {
      Plan checked =
          engine.plan(
              LocatedRequest.of(request),
              field == null ? null : recipe -> Inspection.fieldAsOutput(recipe, field),
              warnings,
              plan -> {
                if (single && plan.files() != 1) {
                  throw new InputException(
                      "this request is for "
                          + plan.files()
                          + " files; choose one output and seed, or take them"
                          + " all with render(request, receiver)");
                }
                Preflight.run(engine, plan);
                return plan;
              });
      MemoryTask.run(
          engine,
          checked,
          warnings,
          (job, file, samples) ->
              receiver.accept(
                  new BakedFile(job, file, Baked.Status.PLANNED, null),
                  new Pixels(file.path(), job.shape(file), job.tags(file), samples)));
    }
  }
}
