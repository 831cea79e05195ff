package org.noisebake.strip;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.analysis.Space;
import org.noisebake.compiler.KernelHeader;
import org.noisebake.submit.memory.Box;
import org.noisebake.syntax.Grid;

/**
 * The points at which fields are sampled: a ruler along each of x, y, slices (or faces) and frames.
 * They make layers of one size, slice by slice and then frame by frame, or else one atlas of them.
 */
public record SampleGrid(List<Ruler> rulers, @Nullable Grid atlas, Padding padding) {
  public SampleGrid(List<Ruler> rulers, @Nullable Grid atlas) {
    this(rulers, atlas, new Padding(0, 0, 0));
  }

  /**
   * The texels around each cell of an atlas. Along an axis with a period they wrap; along one whose
   * period is 0 they repeat the edge.
   */
  public record Padding(int texels, int periodX, int periodY) {}

  /**
   * Point i of {@code count} lies at {@code origin + (first + i) / steps} images.
   *
   * @param sampleStep from one of a texel's samples to the next
   */
  public record Ruler(int count, double first, double steps, double origin, double sampleStep) {
    public static Ruler still(double at) {
      return new Ruler(1, 0, Double.POSITIVE_INFINITY, at, 0);
    }

    /** So many points, from one of this ruler's on. They may lie between its own, or beyond. */
    public Ruler part(double from, int points) {
      return new Ruler(points, first + from, steps, origin, sampleStep);
    }
  }

  public Ruler ruler(int axis) {
    return rulers.get(axis);
  }

  public SampleGrid with(int axis, Ruler ruler) {
    List<Ruler> changed = new ArrayList<>(rulers);
    changed.set(axis, ruler);
    return new SampleGrid(changed, atlas, padding);
  }

  public int width() {
    return atlas == null ? ruler(0).count() : cell(0) * atlas.columns();
  }

  public int height() {
    return atlas == null ? ruler(1).count() : cell(1) * atlas.rows();
  }

  public int slices() {
    return ruler(2).count();
  }

  public int layers() {
    return atlas == null ? cells() : 1;
  }

  public Box whole() {
    return new Box(width(), 0, height(), 0, layers());
  }

  /** The side of a cell of the atlas. */
  private int cell(int axis) {
    return ruler(axis).count() + 2 * padding.texels();
  }

  private int cells() {
    return slices() * ruler(Space.TIME).count();
  }

  /** Tells a kernel where a box lies, with a rim of so many texels around it. */
  void describe(KernelHeader header, Box box, int rim) {
    header.corner(-rim, box.y() - rim, box.layer(), slices());
    if (atlas != null) {
      header.atlas(atlas.columns(), cell(0), cell(1), cells());
      header.padding(padding.texels(), padding.periodX(), padding.periodY());
    }
    for (int axis = 0; axis < rulers.size(); axis++) {
      Ruler ruler = ruler(axis);
      header.axis(axis, ruler.first(), ruler.steps(), ruler.origin(), ruler.sampleStep());
    }
  }
}
