package org.noisebake.vulkan;

/** A compiled kernel. Its device owns it. */
public final class Pipeline {
  final long handle;
  final PipelineLayout layout;

  Pipeline(long handle, PipelineLayout layout) {
    this.handle = handle;
    this.layout = layout;
  }
}
