package org.noisebake.strip;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.noisebake.filter.FilterPass;
import org.noisebake.filter.PassPlanner;
import org.noisebake.filter.Plane;
import org.noisebake.filter.image.BlueNoise;
import org.noisebake.spirv.Shader;
import org.noisebake.submit.Pass;
import org.noisebake.submit.Submission;
import org.noisebake.submit.SubmissionRing;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Raster;
import org.noisebake.vulkan.BufferRole;
import org.noisebake.vulkan.Pipeline;

/** Plans a filter's passes on the ring, with rasters from the pool for its planes. */
public class FilterPasses implements PassPlanner {
  private final RenderContext context;

  /** The planes of which this is a reader. */
  private final List<Raster> held = new ArrayList<>();

  protected FilterPasses(RenderContext context) {
    this.context = context;
  }

  /**
   * A new tile of blue noise, whose one reader is the caller. Do not call it from within {@link
   * SubmissionRing#add}.
   */
  public static Raster blueNoise(RenderContext context, int size, long seed) {
    return (Raster) BlueNoise.plane(new FilterPasses(context), size, seed);
  }

  /** Takes over one reader of each of these. */
  protected final void hold(List<Raster> planes) {
    held.addAll(planes);
  }

  protected final void releaseAll() {
    held.forEach(Raster::release);
    held.clear();
  }

  @Override
  public Plane newPlane(int width, int height) {
    Raster plane = context.rasters().acquire(width, height);
    held.add(plane);
    return plane;
  }

  @Override
  public void release(Plane... planes) {
    for (Plane plane : planes) {
      if (held.remove(plane)) {
        ((Raster) plane).release();
      }
    }
  }

  @Override
  public void run(FilterPass planned) {
    List<Plane> reads = planned.readPlanes();
    List<Plane> writes = planned.writtenPlanes();
    Shader shader = Shader.ofFile(planned.file(), planned.defines(), reads.size(), writes.size());
    SubmissionRing ring = context.ring();
    long affordable = Math.max(1, ring.workLimit() / planned.rowWork() / FilterPass.GROUP_HEIGHT);
    int rows = (int) Math.min(planned.rows(), affordable * FilterPass.GROUP_HEIGHT);
    // Too much work for one submission is cut into passes of whole rows.
    for (int row = 0; row < planned.rows(); row += rows) {
      int first = row;
      int end = Math.min(planned.rows(), row + rows);
      CompletableFuture<Pipeline> pipeline = context.pipelines().of(shader);
      ring.addWhole(submission -> add(submission, new Pass(pipeline), planned, first, end));
    }
  }

  private static void add(
      Submission submission, Pass pass, FilterPass planned, int firstRow, int endRow) {
    for (Plane plane : planned.readPlanes()) {
      pass.reads((Raster) plane);
    }
    for (Plane plane : planned.writtenPlanes()) {
      pass.writes((Raster) plane);
    }
    int uploadWord = 0;
    ByteBuffer upload = planned.upload();
    if (upload != null) {
      Allocation memory = submission.allocate(BufferRole.INPUT, upload.remaining());
      submission.input(memory, upload.remaining()).put(upload.duplicate());
      pass.reads(memory);
      uploadWord = memory.word();
    }
    int[] words = planned.pushConstants(firstRow, endRow, uploadWord);
    pass.dispatch(
        () -> words,
        (planned.columns() + FilterPass.GROUP_WIDTH - 1) / FilterPass.GROUP_WIDTH,
        (endRow - firstRow + FilterPass.GROUP_HEIGHT - 1) / FilterPass.GROUP_HEIGHT,
        1,
        planned.rowWork() * (endRow - firstRow));
    submission.add(pass);
  }
}
