package org.noisebake;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Baked;
import org.noisebake.bake.Batch;
import org.noisebake.bake.Extras;
import org.noisebake.bake.Listener;
import org.noisebake.bake.Request;
import org.noisebake.error.InputException;
import org.noisebake.image.Shape;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.render.OutputRequest;
import org.noisebake.render.Renderer;
import org.noisebake.run.BakeRun;
import org.noisebake.run.Engine;
import org.noisebake.run.OrderedResults;
import org.noisebake.run.SeamChecks;
import org.noisebake.submit.RenderResult;

/**
 * Bakes recipes to files or to memory. An instance keeps one device and the recipes that it has
 * compiled, so share it between requests, from one thread at a time, and close it.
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
  private static final long LARGEST_BUFFER = Integer.MAX_VALUE - 8;

  private final Engine studio;

  private Noisebake(Engine studio) {
    this.studio = studio;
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
    String named = device == null || device.isBlank() ? null : device;
    return new Noisebake(new Engine(new Renderer.Settings(named, tileSize, threads)));
  }

  /** Starts opening the device in the background, so that the first request waits less. */
  public void warm() {
    studio.warm();
  }

  /** Finds every error that needs no device, and returns the jobs. */
  public Plan check(Request request, Consumer<String> warnings) {
    return studio.plan(request, warnings);
  }

  /** Writes the request's files, and returns their paths in order. */
  public List<Path> bake(Request request) {
    List<Path> paths = new ArrayList<>();
    bake(request, Extras.none(), (Baked baked) -> paths.add(baked.path()));
    return paths;
  }

  /** Writes the request's files, with a lock, a depfile or a sheet, telling as it goes. */
  public void bake(Request request, Extras extras, Listener listener) {
    BakeRun.bake(studio, request, extras, listener);
  }

  /** Bakes each line of a batch, taking from {@code defaults} what the line does not say. */
  public void bake(Batch batch, Request defaults, Extras extras, Listener listener) {
    BakeRun.bake(studio, batch, defaults, extras, listener);
  }

  /** Renders a request for exactly one file into memory. */
  public Pixels render(Request request) {
    Plan plan = studio.draft(request, warning -> {});
    if (plan.files() != 1) {
      throw new InputException(
          "this request is for "
              + plan.files()
              + " files; choose one output and seed, or take them"
              + " all with render(request, receiver)");
    }
    List<Pixels> rendered = new ArrayList<>();
    render(plan, rendered::add);
    if (rendered.isEmpty()) {
      throw new InputException("this shard has no file");
    }
    return rendered.get(0);
  }

  /** Renders each file of a request into memory, and hands them over in order on this thread. */
  public void render(Request request, Consumer<Pixels> receiver) {
    render(studio.draft(request, warning -> {}), receiver);
  }

  @Override
  public void close() {
    studio.close();
  }

  private void render(Plan plan, Consumer<Pixels> receiver) {
    SeamChecks.run(studio, plan);
    OrderedResults conveyor = new OrderedResults(studio);
    plan.forEach(job -> render(job, conveyor, receiver));
    conveyor.drain();
  }

  private void render(Job job, OrderedResults conveyor, Consumer<Pixels> receiver) {
    List<OutputRequest> orders = new ArrayList<>();
    List<Pixels> images = new ArrayList<>();
    for (PlannedFile target : job.files()) {
      Shape shape = job.shape(target);
      if (shape.bytes() > LARGEST_BUFFER) {
        throw new InputException(target.path() + " is past the limit of 2 GiB in memory; bake it");
      }
      ByteBuffer samples = ByteBuffer.allocate((int) shape.bytes());
      images.add(new Pixels(target.path(), target.spec().format(), shape, samples.duplicate()));
      orders.add(
          new OutputRequest(
              target.spec(), target.part(), null, rows -> samples.put(rows.duplicate())));
    }
    List<CompletableFuture<RenderResult>> results = studio.renderer().render(job.take(), orders);
    for (int i = 0; i < results.size(); i++) {
      Pixels pixels = images.get(i);
      conveyor.add(results.get(i), done -> receiver.accept(pixels));
    }
  }
}
