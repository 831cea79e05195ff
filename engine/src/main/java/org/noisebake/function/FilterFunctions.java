package org.noisebake.function;

import static org.noisebake.function.Declarations.FIELD;
import static org.noisebake.function.Parameter.Takes.AXES;
import static org.noisebake.function.Parameter.Takes.NUMBER;
import static org.noisebake.function.Parameter.Takes.POINT;
import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.choice;
import static org.noisebake.function.Parameter.taking;

import org.noisebake.filter.Blur;
import org.noisebake.filter.Curvature;
import org.noisebake.filter.DistanceField;
import org.noisebake.filter.Occlusion;
import org.noisebake.filter.Reading;
import org.noisebake.filter.Regions;
import org.noisebake.filter.Smear;
import org.noisebake.function.Binding.Filter;
import org.noisebake.function.Function.Result;

/** The functions that work on whole rasters. */
final class FilterFunctions {
  private static final Parameter HEIGHT = taking(SCALAR, "h", "A height.");
  private static final Parameter MASK = taking(SCALAR, "mask", "Inside where it is above 0.5.");

  /** In image widths. */
  private static final double MOST_RADIUS = 1024;

  private FilterFunctions() {}

  static void declare(Declarations table) {
    table.group("Images and filters");
    table.add(
        "blur(white(16), 0.02)",
        "A Gaussian blur, whose time does not grow with its radius. Colours and normals average as in mips.",
        Result.SAME,
        new Filter(new Blur(), Reading.BILINEAR_MEANS),
        FIELD,
        taking(AXES, "radius", "The deviation in image widths or, as a pair, that along each axis.")
            .within(0, MOST_RADIUS),
        taking(NUMBER, "angle", "Turns those axes clockwise, in degrees.").or("0"));
    table.add(
        "smear(white(16), direction(vec2(0, 0.1)))",
        "f dragged along the lines of a direction field: drips, slope blur and flow lines.",
        Result.SAME,
        new Filter(new Smear(), Reading.BILINEAR_MEANS),
        FIELD,
        taking(POINT, "along", "Which way f is dragged and, by its length, how many widths."),
        choice(
            "blend",
            "The mean of the way, or its greatest value, which fades to 0 at the far end.",
            "mean",
            "max"));
    table.add(
        "distance_field(simplex(4))",
        "The distance in image widths to where the mask crosses 0.5, negative inside.",
        Result.SCALAR,
        new Filter(new DistanceField(), Reading.BILINEAR),
        MASK);
    table.add(
        "regions(simplex(6))",
        "A value for each island of the mask, whose texels share sides; 0 outside.",
        Result.FEATURE,
        new Filter(new Regions(), Reading.NEAREST),
        MASK,
        choice(
            "feature",
            "A random number, the island's share of the canvas, or its centre's position.",
            "id",
            "area",
            "center"));
    table.add(
        "occlusion(perlin(8), height=0.2)",
        "The share of cosine-weighted sky that the surface height * h sees; 1 on flat ground.",
        Result.SCALAR,
        new Filter(new Occlusion(), Reading.BILINEAR),
        HEIGHT,
        taking(NUMBER, "height", "How high h = 1 stands, in image widths.").or("0.05"),
        taking(NUMBER, "radius", "How far away the surface can hide the sky, in image widths.")
            .or("0.05")
            .within(0x1p-24, MOST_RADIUS));
    table.add(
        "curvature(perlin(8), 0.02)",
        "h minus its blur: above 0 on edges, and below 0 in cracks.",
        Result.SCALAR,
        new Filter(new Curvature(), Reading.BILINEAR),
        HEIGHT,
        taking(AXES, "radius", "The deviation of the blur, in image widths.")
            .or("0.01")
            .within(0, MOST_RADIUS));
  }
}
