package org.noisebake.function.table;

import static org.noisebake.function.Parameter.Takes.AXES;
import static org.noisebake.function.Parameter.Takes.NUMBER;
import static org.noisebake.function.Parameter.Takes.POINT;
import static org.noisebake.function.Parameter.Takes.SCALAR;
import static org.noisebake.function.Parameter.choice;
import static org.noisebake.function.Parameter.taking;
import static org.noisebake.function.table.Declarations.FIELD;

import org.noisebake.filter.Blur;
import org.noisebake.filter.Curvature;
import org.noisebake.filter.DistanceField;
import org.noisebake.filter.Occlusion;
import org.noisebake.filter.Reading;
import org.noisebake.filter.Regions;
import org.noisebake.filter.Smear;
import org.noisebake.filter.erosion.Erosion;
import org.noisebake.filter.image.BlueNoise;
import org.noisebake.filter.image.ImageFile;
import org.noisebake.function.Binding.Filter;
import org.noisebake.function.Function.Result;
import org.noisebake.function.Parameter;

/** The functions that work on whole rasters. */
final class FilterFunctions {
  private static final Parameter HEIGHT = taking(SCALAR, "h", "A height.");
  private static final Parameter MASK = taking(SCALAR, "mask", "Inside where it is above 0.5.");

  /** In image widths. */
  private static final double MOST_RADIUS = 1024;

  private FilterFunctions() {}

  static void declare(Declarations table) {
    table.group("Images and filters");
    declareSources(table);
    declareFilters(table);
  }

  private static void declareSources(Declarations table) {
    table.add(
        "image(\"logo.png\", as=scalar)",
        "A file stretched over uv 0..1, and averaged over a texel so that it does not alias.",
        Result.FEATURE,
        new Filter(new ImageFile(), Reading.IMAGE),
        taking(
            Parameter.Takes.PATH,
            "path",
            "A PNG, JPEG, TGA, BMP, HDR, EXR, KTX2, DDS or raw file."),
        choice(
            "as",
            "A colour, one with alpha, the first channel, a vec4, or a normal with green up.",
            "colour",
            "rgba",
            "scalar",
            "data",
            "normal"),
        choice(
            "wrap",
            "What lies outside: the image again, its edge, or 0.",
            "repeat",
            "clamp",
            "none"),
        choice(
            "filter", "A blend of the file's texels, or the nearest alone.", "linear", "nearest"));
    table.add(
        "blue(64)",
        "Blue noise: a value for each texel, with every rank used once and none clumped.",
        Result.SCALAR,
        new Filter(new BlueNoise(), Reading.TILE),
        taking(Parameter.Takes.WHOLE, "size", "The texels after which it repeats.")
            .or("128")
            .within(1, 1024),
        Declarations.SEED);
  }

  private static void declareFilters(Declarations table) {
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
    table.add(
        "erode(fbm(simplex(2)))",
        "h cut by branching rivers and slumped, so that all of it drains.",
        Result.SCALAR,
        new Filter(new Erosion(), Reading.BILINEAR),
        taking(SCALAR, "h", "A height, about 0..1."),
        taking(NUMBER, "strength", "How long the rivers cut; 0 leaves h as it is.")
            .or("0.5")
            .within(0, 4),
        taking(
                NUMBER,
                "sea",
                "Water leaves below this height, at an open edge, or else at the lowest point.")
            .or("0"),
        choice(
            "feature",
            "The new height, the drained area (0..1, on a log scale), or the depth of what was laid down.",
            "height",
            "flow",
            "sediment"));
  }
}
