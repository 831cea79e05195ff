package org.noisebake.run;

import java.util.LinkedHashMap;
import java.util.Map;
import org.noisebake.file.AtomicFile;
import org.noisebake.vulkan.driver.Libc;

/**
 * What is done when the JVM is told to stop. The steps share one hook because their order matters:
 * locks are written, then unfinished files are removed, and then devices are closed.
 */
public final class Shutdown extends Thread {
  /** When an action runs. */
  public enum Stage {
    SAVE_LOCKS,
    CLOSE_DEVICES
  }

  private static final int GRACE_MILLIS = 200;

  private static final Map<Runnable, Stage> ACTIONS = new LinkedHashMap<>();
  private static boolean installed;
  private static boolean begun;

  private Shutdown() {
    super("noisebake-shutdown");
  }

  /** Makes sure that no unfinished file is left. Call it before writing any. */
  public static synchronized void install() {
    if (begun) {
      throw new IllegalStateException("the JVM is stopping");
    } else if (!installed) {
      Runtime.getRuntime().addShutdownHook(new Shutdown());
      installed = true;
    }
  }

  public static synchronized void add(Stage stage, Runnable action) {
    install();
    ACTIONS.put(action, stage);
  }

  public static synchronized void remove(Runnable action) {
    ACTIONS.remove(action);
  }

  @Override
  public void run() {
    try {
      perform(Stage.SAVE_LOCKS);
    } finally {
      AtomicFile.abortAll();
      closeDevices();
    }
  }

  /** A driver cannot be stopped while it compiles, so a device that is slow to close is left. */
  private static void closeDevices() {
    if (!begin().containsValue(Stage.CLOSE_DEVICES)) {
      return;
    }
    Thread closing = new Thread(() -> perform(Stage.CLOSE_DEVICES), "noisebake-close");
    closing.start();
    try {
      closing.join(GRACE_MILLIS);
      if (closing.isAlive() && !Libc.skipExitHandlers()) {
        closing.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void perform(Stage stage) {
    for (Map.Entry<Runnable, Stage> action : begin().entrySet()) {
      if (action.getValue() == stage) {
        action.getKey().run();
      }
    }
  }

  private static synchronized Map<Runnable, Stage> begin() {
    begun = true;
    return new LinkedHashMap<>(ACTIONS);
  }
}
