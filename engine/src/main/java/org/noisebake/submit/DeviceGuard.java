package org.noisebake.submit;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import org.noisebake.error.DeviceException;

/** Every use of the device or its memory passes through here, so that any thread can close it. */
public final class DeviceGuard {
  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private volatile boolean closed;
  private boolean tornDown;

  public void checkOpen() {
    if (closed) {
      throw new DeviceException("rendering was stopped");
    }
  }

  public <T> T get(Supplier<T> use) {
    Lock shared = lock.readLock();
    shared.lock();
    try {
      checkOpen();
      return use.get();
    } finally {
      shared.unlock();
    }
  }

  public void run(Runnable use) {
    get(
        () -> {
          use.run();
          return this;
        });
  }

  /** Refuses new uses, waits for those in progress, and then tears down, once. */
  public void close(Runnable tearDown) {
    closed = true;
    Lock sole = lock.writeLock();
    sole.lock();
    try {
      if (!tornDown) {
        tornDown = true;
        tearDown.run();
      }
    } finally {
      sole.unlock();
    }
  }
}
