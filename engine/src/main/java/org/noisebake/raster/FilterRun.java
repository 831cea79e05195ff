package org.noisebake.raster;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.compiler.lower.RasterInput;
import org.noisebake.filter.FilterContext;
import org.noisebake.filter.FilterPass;
import org.noisebake.filter.Plane;
import org.noisebake.filter.Reading;
import org.noisebake.schedule.SeedPaths;
import org.noisebake.spirv.Shader;
import org.noisebake.strip.SampleGrid;
import org.noisebake.submit.Pass;
import org.noisebake.submit.Raster;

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
  public int size(int axis) {
    return job.size(axis);
  }

  @Override
  public boolean wraps(int axis) {
    return job.space.wraps(axis);
  }

  @Override
  public double texelsPerWidth(int axis) {
    return job.space.steps(axis) / Math.abs(input.copy().widths(job.space, axis));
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
  public void release(Plane plane) {
    if (held.remove(plane)) {
      ((Raster) plane).release();
    }
  }

  @Override
  public void run(FilterPass planned) {
    Shader shader =
        Shader.ofFile(
            planned.file(), planned.defines(), planned.reads().size(), planned.writes().size());
    Pass pass = new Pass(job.context.pipelines().of(shader));
    for (Plane plane : planned.reads()) {
      pass.reads((Raster) plane);
    }
    for (Plane plane : planned.writes()) {
      pass.writes((Raster) plane);
    }
    pass.dispatch(planned::pushConstants, planned.groupsX(), planned.groupsY(), 1, planned.work());
    job.context.ring().addWhole(submission -> submission.add(pass));
  }
}
