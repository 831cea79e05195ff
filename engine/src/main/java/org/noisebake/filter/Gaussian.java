package org.noisebake.filter;

/**
 * Gaussian blurs whose cost does not grow with their deviation. A wide one reduces the plane
 * through a Gaussian and expands it through another, and the variances of the two add up to its
 * own. Lengths are in texels. Each method returns a new plane.
 */
public final class Gaussian {
  /** In deviations, as {@code gaussian.glsl} has it. */
  private static final double REACH = 4.5;

  /** A deviation below this gives no weight to the next texel. */
  private static final double NONE = 0.2;

  /** The deviation of each of the two kernels, in coarse texels, at which 0.1% is aliased. */
  private static final double KERNEL = 0.88;

  private static final double ROOT_2 = Math.sqrt(2);
  private static final int MOST_REDUCTION = 32;

  /** A plane and its extent. */
  public record Sheet(Plane plane, Extent extent) {}

  /** Texel i of a result lies at {@code first + i * spacing} in its source. */
  private record Stations(int count, double first, double spacing) {}

  private final FilterContext context;

  public Gaussian(FilterContext context) {
    this.context = context;
  }

  /** A blur with these variances along x and y, and this covariance. */
  public Plane blur(Sheet source, double varianceX, double varianceY, double covariance) {
    int axis = varianceY >= varianceX ? 1 : 0;
    double major = Math.max(varianceX, varianceY);
    if (major == 0 || Math.abs(covariance) < 0.01 * NONE * Math.sqrt(major)) {
      return along(source, 0, Math.sqrt(varianceX), 0, Math.sqrt(varianceY)).plane;
    }
    // A leaning Gaussian is one along a sheared line, and one across (Geusebroek et al., 2003).
    double shear = covariance / major;
    double deviation = Math.sqrt(major);
    // Each pass along that line interpolates across it, which adds a sixth to the variance there.
    double added = (isNarrow(deviation) ? 1 : 2) * interpolationVariance(shear, deviation);
    double across = Math.min(varianceX, varianceY) - covariance * shear - added;
    int size = source.extent.size(1 - axis);
    // Beyond an open edge the blurred plane is not its edge texel, so a rim is blurred with it.
    double lean = 4 * deviation * Math.abs(shear) + 1;
    int rim =
        source.extent.wraps(1 - axis)
            ? 0
            : (int) Math.min(lean, Math.min(2 * size + 8, (Extent.MOST_SIDE - size) / 2));
    Sheet padded = rim == 0 ? source : shifted(source, 1 - axis, rim);
    Sheet softened = along(padded, 1 - axis, Math.sqrt(Math.max(across, 0)), 0, 0);
    if (rim > 0) {
      context.release(padded.plane);
    }
    Sheet blurred = replacing(softened, along(softened, axis, deviation, shear, 0));
    return (rim == 0 ? blurred : replacing(blurred, shifted(blurred, 1 - axis, -rim))).plane;
  }

  private static double interpolationVariance(double shear, double deviation) {
    double fraction = Math.abs(shear) * deviation;
    boolean onTexels = isNarrow(deviation) && Math.abs(shear) > 0.99;
    return onTexels ? 0 : Math.min(1 / 6.0, 0.6 * fraction);
  }

  static boolean isNone(double deviation) {
    return deviation < NONE;
  }

  private static boolean isNarrow(double deviation) {
    return deviation < 2 * ROOT_2 * KERNEL;
  }

  /** Blurs along an axis and, at the coarsest level that it reaches, by {@code thenY} along y. */
  private Sheet along(Sheet source, int axis, double wanted, double shear, double thenY) {
    int size = source.extent.size(axis);
    boolean wraps = source.extent.wraps(axis);
    // Around a wrapping axis, a deviation of its length is already flat.
    double deviation = Math.min(wanted, wraps && shear == 0 ? size : 0x1p24);
    if (isNarrow(deviation) || (wraps && size < 4)) {
      if (deviation < NONE && thenY >= NONE) {
        return along(source, 1, thenY, 0, 0);
      }
      Stations same = new Stations(size, 0, 1);
      return thenAlongY(resample(source, axis, same, Math.min(deviation, 64), shear), thenY);
    }
    double spacing = deviation / (ROOT_2 * KERNEL);
    boolean isLast = spacing <= MOST_REDUCTION;
    spacing = isLast ? spacing : MOST_REDUCTION / 2.0;
    double kernel = KERNEL * spacing;
    // Past this margin of an open axis, the reduced plane is as constant as its source.
    int margin = wraps ? 0 : (int) Math.ceil(REACH * KERNEL);
    int count = (int) Math.ceil(size / spacing) + (wraps ? 0 : 1) + 2 * margin;
    spacing = wraps ? (double) size / count : spacing;
    Sheet coarse =
        resample(source, axis, new Stations(count, -margin * spacing, spacing), kernel, shear);
    if (isLast) {
      coarse = thenAlongY(coarse, thenY);
    } else {
      double rest = Math.sqrt(deviation * deviation - 2 * kernel * kernel) / spacing;
      coarse = replacing(coarse, along(coarse, axis, rest, shear * spacing, thenY));
    }
    Stations fine = new Stations(size, margin, 1 / spacing);
    return replacing(coarse, resample(coarse, axis, fine, kernel / spacing, shear * spacing));
  }

  private Sheet thenAlongY(Sheet sheet, double deviation) {
    return deviation < NONE ? sheet : replacing(sheet, along(sheet, 1, deviation, 0, 0));
  }

  /** The same area on other texels, softened by half a texel of the coarser of the two. */
  public Sheet resized(Sheet source, Extent extent) {
    Sheet wide = resized(source, 0, extent.width());
    return replacing(wide, resized(wide, 1, extent.height()));
  }

  private Sheet resized(Sheet source, int axis, int count) {
    double spacing = (double) source.extent.size(axis) / count;
    Stations centres = new Stations(count, 0.5 * spacing - 0.5, spacing);
    return resample(source, axis, centres, 0.5 * Math.max(1, spacing), 0);
  }

  /** With a rim added at both ends of an axis, or taken off if it is negative. */
  private Sheet shifted(Sheet source, int axis, int rim) {
    return resample(source, axis, new Stations(source.extent.size(axis) + 2 * rim, -rim, 1), 0, 0);
  }

  /** Releases a sheet from which another has been made, and returns that other. */
  public Sheet replacing(Sheet old, Sheet made) {
    context.release(old.plane);
    return made;
  }

  /** Samples the source, blurred along one axis. The deviation is in the source's texels. */
  private Sheet resample(
      Sheet source, int axis, Stations stations, double deviation, double shear) {
    double sigma = Math.max(deviation, NONE);
    double reach = REACH * sigma;
    Extent extent = source.extent.withSize(axis, stations.count);
    Plane result = context.newPlane(extent);
    int block = shear == 0 ? 4 : 1;
    int taps = 1 + (int) (2 * reach + (block - 1) * stations.spacing);
    context.run(
        new FilterPass(shear == 0 ? "blur/straight" : "blur/sheared", source.extent)
            .reads(source.plane)
            .writes(result)
            .ints(axis, stations.count, taps)
            .floats(stations.first, stations.spacing, reach, 1 / (32 * sigma * sigma), shear)
            .invocations(extent.runs(0, block), extent.runs(1, block))
            .touching((block + 2) * (taps + block)));
    return new Sheet(result, extent);
  }
}
