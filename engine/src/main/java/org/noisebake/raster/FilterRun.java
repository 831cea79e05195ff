package org.noisebake.raster;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.noisebake.compiler.lower.stored.RasterInput;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.field.Field;
import org.noisebake.filter.Extent;
import org.noisebake.filter.FilterContext;
import org.noisebake.filter.Plane;
import org.noisebake.filter.Reading;
import org.noisebake.strip.FilterPasses;
import org.noisebake.strip.SampleGrid;
import org.noisebake.submit.memory.Raster;

/** One run of a filter's program, on a job's canvas and device. */
class FilterRun extends FilterPasses implements FilterContext {
  private final JobRasters job;
  private final RasterInput input;
  private final SampleGrid.Ruler instant;

  FilterRun(JobRasters job, RasterInput input, SampleGrid.Ruler instant) {
    super(job.context);
    this.job = job;
    this.input = input;
    this.instant = instant;
  }

  /** Plans the filter, and returns its planes, each with one reader for the caller. */
  List<Raster> result() {
    if (input.filter().reading().isOfTheCanvas()) {
      String work =
          input.call().function().name()
              + " on "
              + canvas().width()
              + "x"
              + canvas().height()
              + " texels";
      job.context.rasters().requireRoom(DryRun.peakBytes(job, input, instant), work);
    }
    try {
      List<Raster> planes = new ArrayList<>();
      for (Plane plane : input.filter().program().run(this)) {
        planes.add(((Raster) plane).retain());
      }
      return planes;
    } catch (FileException | InputException e) {
      throw input.filter().reading() == Reading.IMAGE
          ? input.call().file("path").span().error(String.valueOf(e.getMessage()))
          : e;
    } finally {
      releaseAll();
    }
  }

  @Override
  public Extent canvas() {
    return job.extent(input.copy());
  }

  @Override
  public double texelsPerWidth(int axis) {
    return job.space.steps(axis) / input.copy().widths(job.space, axis);
  }

  @Override
  public double firstPosition(int axis) {
    double origin = input.copy().rasterOrigin(job.space, axis) * job.space.steps(axis);
    return (origin + job.space.firstTexel()) / texelsPerWidth(axis);
  }

  @Override
  public long seed() {
    return job.seedOf(input);
  }

  @Override
  public Path file(String parameter) {
    return input.call().file(parameter).path();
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
    Field field = input.call().get(parameter);
    List<Raster> planes = job.render(field, input.copy(), input.wantsMeans(field), instant);
    hold(planes);
    return List.copyOf(planes);
  }
}
