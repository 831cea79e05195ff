package org.noisebake.submit.memory;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.error.DeviceException;
import org.noisebake.submit.DeviceGuard;
import org.noisebake.submit.SubmissionRing;
import org.noisebake.vulkan.Device;
import org.noisebake.vulkan.DeviceImage;
import org.noisebake.vulkan.driver.OutOfDeviceMemory;

/** Hands out rasters, and keeps those that come back for the next job, which is usually alike. */
public final class RasterPool {
  /** A GPU overlaps jobs only if they have rasters of their own, so it gets a few to spare. */
  private static final long SPARE_BYTES_ON_A_GPU = 64 << 20;

  private static final int MOST_SPARES = 32;

  /** Idle rasters of other sizes are destroyed once they take this much. */
  private static final long MOST_IDLE_BYTES = 32 << 20;

  private static final int MOST_IDLE = 256;

  /** Any device has room for this much, and finding out what a host has takes time. */
  private static final long SURE_BYTES = 128 << 20;

  private final Device device;
  private final DeviceGuard guard;
  private final SubmissionRing ring;

  /** The one that has been idle longest comes first. */
  private final List<Raster> idle = new ArrayList<>();

  private long idleBytes;

  /** Of all rasters, idle or not. */
  private long allBytes;

  public RasterPool(Device device, DeviceGuard guard, SubmissionRing ring) {
    this.device = device;
    this.guard = guard;
    this.ring = ring;
  }

  /**
   * A raster with one reader and with any contents. It may submit the work planned so far, so do
   * not call it from within {@link SubmissionRing#add}.
   */
  public Raster acquire(int width, int height) {
    Raster alike = null;
    for (int i = 0; alike == null && i < idle.size(); i++) {
      alike = idle.get(i).width() == width && idle.get(i).height() == height ? idle.get(i) : null;
    }
    boolean wantsASpare =
        alike != null
            && !device.info().isCpu()
            && idle.size() < MOST_SPARES
            && idleBytes + alike.bytes() <= SPARE_BYTES_ON_A_GPU;
    if (alike != null && !wantsASpare) {
      idle.remove(alike);
      idleBytes -= alike.bytes();
      return alike.retain();
    }
    if (alike == null && (idleBytes > MOST_IDLE_BYTES || idle.size() > MOST_IDLE)) {
      destroyIdle();
    }
    try {
      return create(width, height);
    } catch (OutOfDeviceMemory e) {
      if (idle.isEmpty()) {
        throw e.asFailure();
      }
      destroyIdle();
      return acquire(width, height);
    }
  }

  /**
   * Refuses work that could not have so many bytes of rasters, beside those that are in use.
   *
   * @param work the subject of the error's sentence
   */
  public void requireRoom(long bytes, String work) {
    long needed = allBytes - idleBytes + bytes;
    if (!fits(needed)) {
      throw new DeviceException(
          work
              + " needs "
              + (needed >> 20)
              + " MiB of device memory, and "
              + device.info().name()
              + " has "
              + (device.memoryBytes() >> 20)
              + " MiB. Bake a smaller canvas, or choose another --device.");
    }
  }

  private boolean fits(long bytes) {
    return bytes <= SURE_BYTES || bytes <= device.memoryBytes();
  }

  private Raster create(int width, int height) {
    long bytes = (long) Integer.BYTES * width * height;
    if (!fits(allBytes + bytes)) {
      throw new OutOfDeviceMemory("the device has no room for " + bytes + " more bytes of rasters");
    }
    DeviceImage image = guard.get(() -> device.newImage(width, height));
    allBytes += bytes;
    return new Raster(this, image, width, height).retain();
  }

  private void destroyIdle() {
    ring.drain();
    for (Raster raster : idle) {
      guard.run(() -> device.destroy(raster.image));
    }
    idle.clear();
    allBytes -= idleBytes;
    idleBytes = 0;
  }

  void takeBack(Raster raster) {
    idle.add(raster);
    idleBytes += raster.bytes();
  }
}
