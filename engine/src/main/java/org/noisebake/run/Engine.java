package org.noisebake.run;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.DeviceException;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.plan.Plan;
import org.noisebake.plan.RecipeCache;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.Recipe;
import org.noisebake.render.Renderer;
import org.noisebake.request.LocatedRequest;

/**
 * What runs share: a device, opened when it is first needed, and the recipes compiled so far. One
 * run uses it at a time. The device is also closed when the JVM is told to stop, since NVIDIA's
 * driver crashes a process that ends with one open.
 */
public final class Engine implements AutoCloseable {
  private final Renderer.Settings settings;
  private final RecipeCache recipes = new RecipeCache();
  private final Runnable release = this::release;
  private volatile @Nullable Renderer renderer;
  private boolean closed;

  public Engine(Renderer.Settings settings) {
    this.settings = settings;
  }

  /**
   * Plans a request, and returns what {@code checks} makes of the plan. A cached recipe points its
   * errors at the line of a batch that first gave it, so a request that fails is planned again
   * without the cache. Hence {@code checks} must change nothing before it fails.
   */
  public <T> T plan(LocatedRequest request, Consumer<String> warnings, Function<Plan, T> checks) {
    return plan(request, null, warnings, checks);
  }

  /** The same, with the outputs that {@code outputs} gives for each recipe, unless it is null. */
  public <T> T plan(
      LocatedRequest request,
      @Nullable Function<Recipe, List<Output>> outputs,
      Consumer<String> warnings,
      Function<Plan, T> checks) {
    if (recipes.isEmpty()) {
      return checks.apply(new Plan(request, recipes, warnings, outputs));
    }
    try {
      return checks.apply(new Plan(request, recipes, warnings, outputs));
    } catch (InputException misplaced) {
      return checks.apply(new Plan(request, new RecipeCache(), warning -> {}, outputs));
    }
  }

  /** The plan of a line that another shard runs; null if it is bad, which that shard reports. */
  public @Nullable Plan planForOtherShard(Supplier<LocatedRequest> request) {
    try {
      return new Plan(request.get(), recipes, warning -> {});
    } catch (InputException | FileException bad) {
      return null;
    }
  }

  /** The renderer. The first call starts opening the device in the background. */
  public synchronized Renderer renderer() {
    if (closed) {
      throw new DeviceException("the device has been closed");
    }
    Renderer open = renderer;
    if (open == null) {
      Shutdown.add(Shutdown.Stage.CLOSE_DEVICES, release);
      open = Renderer.open(settings);
      renderer = open;
    }
    return open;
  }

  /** Submits the work that is recorded, if a device is open. */
  void flush() {
    Renderer open = renderer;
    if (open != null) {
      open.flush();
    }
  }

  @Override
  public void close() {
    release();
    Shutdown.remove(release);
  }

  /** Holds the lock throughout, so that a shutdown waits for a close that is under way. */
  private synchronized void release() {
    closed = true;
    Renderer open = renderer;
    if (open != null) {
      open.close();
    }
  }
}
