package org.noisebake.vulkan.driver;

import org.noisebake.error.DeviceException;

/** An allocation failed. The device is still usable, and less may fit. */
public final class OutOfDeviceMemory extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public OutOfDeviceMemory(String message) {
    super(message);
  }

  /** The error for the user, when nothing smaller can be tried. */
  public DeviceException asFailure() {
    return new DeviceException(
        getMessage() + ". Close other programs, or choose another --device.", this);
  }
}
