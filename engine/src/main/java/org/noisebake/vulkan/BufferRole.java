package org.noisebake.vulkan;

/** The buffers of a slot. {@code shaders/buffers.glsl} declares all but the last. */
public enum BufferRole {
  /** Tables of numbers for the kernels. */
  INPUT,
  /** Rendered samples. */
  PLAIN,
  /** Predicted bytes, deflate's scratch space, and the sums of reductions. */
  WORK,
  /** Results, in memory that the host reads. */
  OUTPUT,
  /** The floats that one pass over a strip leaves for the next. */
  BANDS,
  /** Uploads, in memory that the host writes. */
  STAGING
}
