package org.noisebake.run;

import java.util.LinkedHashMap;
import java.util.Map;
import org.noisebake.file.AtomicFile;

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
      perform(Stage.CLOSE_DEVICES);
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
