package org.noisebake.vulkan;

/** The buffers of a slot. {@code shaders/buffers.glsl} declares the first four. */
public enum BufferRole {
  /** Tables of numbers for the kernels. */
  INPUT,
  /** Rendered samples. */
  PLAIN,
  /** Predicted bytes, and deflate's scratch space. */
  WORK,
  /** Results, in memory that the host reads. */
  OUTPUT,
  /** Uploads, in memory that the host writes. */
  STAGING
}
