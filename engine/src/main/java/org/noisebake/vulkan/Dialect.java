package org.noisebake.vulkan;

/**
 * What shaders should do differently on a device. No choice changes a result.
 *
 * @param fetches read buffers as texel buffers, which lavapipe does several times faster
 * @param shunsBranches write a branch as a loop, which SwiftShader compiles exponentially faster
 * @param roundsToEven the device takes a request for round-to-nearest-even
 */
public record Dialect(boolean fetches, boolean shunsBranches, boolean roundsToEven) {
  /**
   * Whether a kernel with so many images, read and written, reads them as storage images. To fetch
   * from a texture, lavapipe works out a mip level for every lane. It has few storage images,
   * though.
   */
  boolean readsStorageImages(int images) {
    return fetches && images <= 30;
  }
}
