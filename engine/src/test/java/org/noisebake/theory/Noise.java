package org.noisebake.theory;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.noisebake.function.table.FunctionTable;

/**
 * A source from the function table on one set of axes. Each has two recipes, and all that the tests
 * vary in them is data, so each is compiled once.
 */
record Noise(String source, boolean volume, boolean evolves) {
  /** Every function that takes {@code evolve}, flat and in a volume, still and changing. */
  static Stream<Noise> all() {
    return FunctionTable.all().stream()
        .filter(function -> function.parameters().stream().anyMatch(p -> p.name().equals("evolve")))
        .flatMap(
            function ->
                Stream.of(false, true)
                    .flatMap(
                        volume ->
                            Stream.of(false, true)
                                .map(evolves -> new Noise(function.name(), volume, evolves))));
  }

  boolean is(String... sources) {
    return List.of(sources).contains(source);
  }

  /** Which of x, y, z and t it has. */
  int[] axes() {
    return IntStream.range(0, 4).filter(axis -> axis == 2 ? volume : axis < 2 || evolves).toArray();
  }

  /** The bare source, with a direction's components moved to 0..1. */
  Samples plain(Extent extent, long seed) {
    return Samples.of(recipe(extent, "", "noise"), seed);
  }

  /** The source, and in a second channel a fractal of it, wrapping on every axis. */
  Samples wrapping(Extent extent, long seed, double gain) {
    String keys = "seamless: true\nloop: " + evolves + "\n";
    String one = is("bitangent") ? "noise.x" : "noise";
    String value =
        "vec2(%s, fbm(%s, octaves=3, lacunarity=2.17, gain=%s))".formatted(one, one, "gain");
    return Samples.of(
        recipe(extent, keys, value).replace("params:", "params:\n  gain: " + gain), seed);
  }

  private String recipe(Extent extent, String keys, String value) {
    String call = source + (evolves ? "(cells, evolve=pace)" : "(cells)");
    int[] size = extent.size();
    return """
        %ssize: %s
        frames: %s
        params:
          cells: %s
          pace: %s
        fields:
          noise: %s
        outputs:
          value: %s
        """
        .formatted(
            keys,
            size[0] + "x" + size[1] + (volume ? "x" + size[2] : ""),
            size[Samples.TIME],
            extent.cells(),
            extent.pace(),
            is("bitangent") ? "0.5 + 0.5 * " + call : call,
            value);
  }

  /** A picture, or a volume of {@code slices}, with square cells. */
  Extent square(int width, int height, int slices, int cells) {
    return new Extent(new int[] {width, height, slices, 1}, Integer.toString(cells), 2);
  }

  /** Many samples over few cells along one axis, and a sample or so a cell along the others. */
  Extent along(int axis, int samples, int cells) {
    int across = volume || axis == Samples.TIME ? 4 : 32;
    int[] size = {32, across, across, 1};
    int[] counts = {26, across + 2, across + 2, 2};
    size[axis] = samples;
    counts[axis] = cells;
    String list =
        IntStream.of(counts)
            .limit(volume ? 3 : 2)
            .mapToObj(Integer::toString)
            .collect(joining(", "));
    return new Extent(size, (volume ? "vec3(" : "vec2(") + list + ")", counts[Samples.TIME]);
  }

  @Override
  public String toString() {
    return source + " on xy" + (volume ? "z" : "") + (evolves ? "t" : "");
  }

  /** Samples on x, y, z and t; the source's {@code cells}; and its {@code evolve}. */
  record Extent(int[] size, String cells, int pace) {
    Extent frames(int frames) {
      return new Extent(new int[] {size[0], size[1], size[2], frames}, cells, pace);
    }
  }
}
