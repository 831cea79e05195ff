package org.noisebake.raster;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.compiler.lower.RasterInput;
import org.noisebake.filter.Extent;
import org.noisebake.filter.FilterContext;
import org.noisebake.filter.FilterPass;
import org.noisebake.filter.Plane;
import org.noisebake.filter.Reading;
import org.noisebake.recipe.Canvas;
import org.noisebake.schedule.SeedPaths;
import org.noisebake.spirv.Shader;
import org.noisebake.strip.SampleGrid;
import org.noisebake.submit.Pass;
import org.noisebake.submit.Raster;
import org.noisebake.submit.SubmissionRing;

/** One run of a filter's program, on a job's canvas and device. */
final class FilterRun implements FilterContext {
  private final JobRasters job;
  private final RasterInput input;
  private final SampleGrid.Ruler instant;

  /** The planes of which this run is a reader. */
  private final List<Raster> held = new ArrayList<>();

  FilterRun(JobRasters job, RasterInput input, SampleGrid.Ruler instant) {
    this.job = job;
    this.input = input;
    this.instant = instant;
  }

  /** Plans the filter, and returns its planes, each with one reader for the caller. */
  List<Raster> result() {
    try {
      List<Raster> planes = new ArrayList<>();
      for (Plane plane : input.filter().program().run(this)) {
        planes.add(((Raster) plane).retain());
      }
      return planes;
    } finally {
      held.forEach(Raster::release);
    }
  }

  @Override
  public Extent canvas() {
    return new Extent(job.size(0), job.size(1), job.space.wraps(0), job.space.wraps(1));
  }

  @Override
  public double texelsPerWidth(int axis) {
    return job.space.steps(axis) / input.copy().widths(job.space, axis);
  }

  @Override
  public double firstPosition(int axis) {
    Canvas.Origin origin = job.space.canvas().origin();
    double images = axis == 0 ? origin.x() : origin.y();
    return (images * job.space.steps(axis) + job.space.firstTexel()) / texelsPerWidth(axis);
  }

  @Override
  public long seed() {
    return SeedPaths.extend(input.copy().path(), SeedPaths.extend(0, job.seed));
  }

  @Override
  public double number(String parameter, int component) {
    return input.call().has(parameter) ? input.call().constant(parameter).number(component) : 0;
  }

  @Override
  public String choice(String parameter) {
    return input.call().choice(parameter);
  }

  @Override
  public List<Plane> input(String parameter) {
    boolean asMeans = input.filter().reading() == Reading.BILINEAR_MEANS;
    List<Raster> planes = job.render(input.call().get(parameter), input.copy(), asMeans, instant);
    held.addAll(planes);
    return List.copyOf(planes);
  }

  @Override
  public Plane newPlane(int width, int height) {
    Raster plane = job.context.rasters().acquire(width, height);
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
    SubmissionRing ring = job.context.ring();
    long affordable = Math.max(1, ring.workLimit() / planned.rowWork() / FilterPass.GROUP_HEIGHT);
    int rows = (int) Math.min(planned.rows(), affordable * FilterPass.GROUP_HEIGHT);
    // Too much work for one submission is cut into passes of whole rows.
    for (int first = 0; first < planned.rows(); first += rows) {
      int end = Math.min(planned.rows(), first + rows);
      Pass pass = new Pass(job.context.pipelines().of(shader));
      for (Plane plane : reads) {
        pass.reads((Raster) plane);
      }
      for (Plane plane : writes) {
        pass.writes((Raster) plane);
      }
      int[] words = planned.pushConstants(first, end);
      pass.dispatch(
          () -> words,
          (planned.columns() + FilterPass.GROUP_WIDTH - 1) / FilterPass.GROUP_WIDTH,
          (end - first + FilterPass.GROUP_HEIGHT - 1) / FilterPass.GROUP_HEIGHT,
          1,
          planned.rowWork() * (end - first));
      ring.addWhole(submission -> submission.add(pass));
    }
  }
}
