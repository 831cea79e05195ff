package org.noisebake.run;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Request;
import org.noisebake.error.DeviceException;
import org.noisebake.plan.Plan;
import org.noisebake.plan.RecipeCache;
import org.noisebake.render.Renderer;

/**
 * What runs share: a device, opened when it is first needed, and the recipes compiled so far. Use
 * it from one thread. The device is also closed when the JVM is told to stop, since NVIDIA's driver
 * crashes a process that ends with one open.
 */
public final class Engine implements AutoCloseable {
  private final Renderer.Settings settings;
  private final RecipeCache scenes = new RecipeCache();
  private @Nullable Renderer renderer;
  private @Nullable Thread hook;
  private boolean closed;

  public Engine(Renderer.Settings settings) {
    this.settings = settings;
  }

  /** Reads and checks a request, its paths included. Needs no device. */
  public Plan plan(Request request, Consumer<String> warnings) {
    Plan plan = draft(request, warnings);
    plan.requireDistinctPaths(List.of());
    return plan;
  }

  /** A plan whose paths have not been compared, for a caller that will not write to them. */
  public Plan draft(Request request, Consumer<String> warnings) {
    return new Plan(request, scenes, warnings);
  }

  /** Starts opening the device in the background. */
  public void warm() {
    renderer();
  }

  public synchronized Renderer renderer() {
    if (closed) {
      throw new DeviceException("the device has been closed");
    }
    if (renderer == null) {
      hook =
          new Thread("noisebake-teardown") {
            @Override
            public void run() {
              release();
            }
          };
      Runtime.getRuntime().addShutdownHook(hook);
      renderer = Renderer.open(settings);
    }
    return renderer;
  }

  /** Submits the work that is recorded, if a device is open. */
  void flush() {
    Renderer open = opened();
    if (open != null) {
      open.flush();
    }
  }

  private synchronized @Nullable Renderer opened() {
    return renderer;
  }

  @Override
  public void close() {
    release();
    try {
      if (hook != null) {
        Runtime.getRuntime().removeShutdownHook(hook);
      }
    } catch (IllegalStateException stopping) {
      // The hook is running, and finds nothing left to do.
    }
  }

  /** Holds the lock throughout, so that the hook waits for a close that is under way. */
  private synchronized void release() {
    closed = true;
    if (renderer != null) {
      renderer.close();
    }
  }
}
