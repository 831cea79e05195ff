package org.noisebake.raster;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.compiler.lower.stored.RasterInput;
import org.noisebake.filter.FilterPass;
import org.noisebake.filter.Plane;
import org.noisebake.strip.SampleGrid;

/**
 * Goes through a filter's program with no device, to learn how much memory it will hold at once.
 */
final class DryRun extends FilterRun {
  private record Blank(int width, int height) implements Plane {}

  private final RasterInput input;
  private long bytes;
  private long peak;

  private DryRun(JobRasters job, RasterInput input, SampleGrid.Ruler instant) {
    super(job, input, instant);
    this.input = input;
  }

  /** Counts the filter's inputs too. */
  static long peakBytes(JobRasters job, RasterInput input, SampleGrid.Ruler instant) {
    DryRun run = new DryRun(job, input, instant);
    input.filter().program().run(run);
    return run.peak;
  }

  @Override
  public Plane newPlane(int width, int height) {
    Plane plane = new Blank(width, height);
    bytes += plane.bytes();
    peak = Math.max(peak, bytes);
    return plane;
  }

  @Override
  public void release(Plane... planes) {
    for (Plane plane : planes) {
      bytes -= plane.bytes();
    }
  }

  @Override
  public void run(FilterPass pass) {}

  @Override
  public List<Plane> input(String parameter) {
    List<Plane> planes = new ArrayList<>();
    while (planes.size() < input.call().get(parameter).type().size()) {
      planes.add(newPlane(canvas()));
    }
    return planes;
  }
}
