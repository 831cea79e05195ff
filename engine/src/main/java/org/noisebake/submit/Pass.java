package org.noisebake.submit;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Raster;
import org.noisebake.submit.memory.Resource;
import org.noisebake.vulkan.CommandRecorder;
import org.noisebake.vulkan.DeviceImage;
import org.noisebake.vulkan.Pipeline;

/**
 * One run of a kernel, in one dispatch or in tiles. It declares what it reads and writes, and the
 * barriers around it follow from that. To change memory in place, declare it as written.
 */
public final class Pass {
  /** A shader's push constants, as a record whose fields match its block. */
  public interface PushConstants {
    int[] words();
  }

  /** {@code work} counts simplex noises. */
  record Dispatch(int[] arguments, int x, int y, int z, long work) {}

  final List<Resource> reads = new ArrayList<>(2);
  final List<Resource> writes = new ArrayList<>(2);
  final List<Resource> awaited = new ArrayList<>(0);
  final List<Dispatch> dispatches = new ArrayList<>(1);
  final CompletableFuture<Pipeline> pipeline;
  private int table;

  /** The pipeline may still be compiling. */
  public Pass(CompletableFuture<Pipeline> pipeline) {
    this.pipeline = pipeline;
  }

  /** Rasters reach the shader in the order in which they are declared. */
  public Pass reads(Resource resource) {
    reads.add(resource);
    return this;
  }

  public Pass writes(Resource resource) {
    writes.add(resource);
    return this;
  }

  /** Waits for the writers of a resource that it only adds to, at words of its own. */
  public Pass after(Resource resource) {
    awaited.add(resource);
    return this;
  }

  /** The part of the input that the kernel sees as its uniform buffer. */
  public Pass table(Allocation rows) {
    table = rows.start();
    return this;
  }

  /** Adds a dispatch of x by y by z workgroups, whose work is counted in simplex noises. */
  public Pass dispatch(PushConstants arguments, int x, int y, int z, long work) {
    dispatches.add(new Dispatch(arguments.words(), x, y, z, work));
    return this;
  }

  void bindRasters(CommandRecorder commands) {
    List<DeviceImage> read = images(reads);
    List<DeviceImage> written = images(writes);
    if (read.size() + written.size() > 0) {
      commands.bindImages(pipeline.join(), read, written);
    }
  }

  void record(CommandRecorder commands, Dispatch tile) {
    commands.dispatch(pipeline.join(), table, tile.arguments(), tile.x(), tile.y(), tile.z());
  }

  private static List<DeviceImage> images(List<Resource> resources) {
    List<DeviceImage> images = new ArrayList<>(0);
    for (Resource resource : resources) {
      if (resource instanceof Raster raster) {
        images.add(raster.image);
      }
    }
    return images;
  }
}
