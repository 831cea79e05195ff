package org.noisebake.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegionsTest {
  /** Two arms, each three texels wide, that wind round five times and never touch. */
  private static final String SPIRALS =
      "step(0.5, fract(24 * length(p - 0.5) + atan2(y - 0.5, x - 0.5) / pi)) * (abs(length(p - 0.5) - 0.27) < 0.21)";

  /** Each island's texels, as (x, y) that run on past the wrap. */
  private static List<List<int[]>> floodFill(Picture mask) {
    List<List<int[]>> islands = new ArrayList<>();
    boolean[] seen = new boolean[mask.values().length];
    for (int start = 0; start < seen.length; start++) {
      List<int[]> island = new ArrayList<>();
      Deque<int[]> open = new ArrayDeque<>();
      open.add(new int[] {start % mask.width(), start / mask.width()});
      while (!open.isEmpty()) {
        int[] texel = open.remove();
        int x = texel[0];
        int y = texel[1];
        if (mask.at(x, y) > 0.5 && !seen[mask.index(x, y)]) {
          seen[mask.index(x, y)] = true;
          island.add(texel);
          open.addAll(
              List.of(
                  new int[] {x + 1, y},
                  new int[] {x - 1, y},
                  new int[] {x, y + 1},
                  new int[] {x, y - 1}));
        }
      }
      if (!island.isEmpty()) {
        islands.add(island);
      }
    }
    return islands;
  }

  /** Checks ids, areas and centres, and returns how many islands there are. */
  private static int assertFloodFilled(String text, String canvas) {
    Picture mask = Picture.of(text, canvas);
    Picture found =
        Picture.of(
            "vec4(regions(M), regions(M, feature=area), regions(M, feature=center))"
                .replace("M", text),
            canvas);
    List<List<int[]>> islands = floodFill(mask);
    Set<Double> ids = new HashSet<>();
    for (List<int[]> island : islands) {
      int x = island.get(0)[0];
      int y = island.get(0)[1];
      double id = found.at(x, y);
      assertThat(id).isStrictlyBetween(0.0, 1.0);
      assertThat(ids.add(id)).as("a new id").isTrue();
      assertThat(island.stream().allMatch(texel -> found.at(texel[0], texel[1]) == id)).isTrue();
      assertThat(found.at(x, y, 1) * mask.values().length).isCloseTo(island.size(), within(0.01));
      assertCentre(mask, island, 0, found.at(x, y, 2));
      assertCentre(mask, island, 1, found.at(x, y, 3));
    }
    for (int channel = 0; channel < 4; channel++) {
      int same = channel;
      assertThat(
              found.largestError(channel, (x, y) -> mask.at(x, y) > 0.5 ? found.at(x, y, same) : 0))
          .isZero();
    }
    return islands.size();
  }

  private static void assertCentre(Picture mask, List<int[]> island, int axis, double centre) {
    var places = island.stream().mapToInt(texel -> texel[axis]).summaryStatistics();
    int size = axis == 0 ? mask.width() : mask.height();
    // An island that goes all the way round has no one centre.
    if (!mask.wraps() || places.getMax() - places.getMin() + 1 < 0.9 * size) {
      double texels = centre * mask.width();
      assertThat(texels).isBetween(-0.001, size + 0.001);
      assertThat(Math.IEEEremainder(texels - 0.5 - places.getAverage(), size))
          .isCloseTo(0, within(0.01));
    }
  }

  @Test
  void eachOfTwoSpiralsIsOneIsland() {
    assertFloodFilled(SPIRALS, "size=160");

    assertThat(
            floodFill(Picture.of(SPIRALS, "size=160")).stream()
                .filter(island -> island.size() > 4000))
        .hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "size=101x67",
        "size=101x67 seamless=true",
        "size=64x33 seamless=true",
        "size=7x200 seamless=true"
      })
  void noiseAtTheEdgeOfPercolatingEqualsAFloodFill(String canvas) {
    assertThat(assertFloodFilled("(white() + 0.09)", canvas)).isGreaterThan(20);
  }

  @Test
  void fourCornersAreOneIslandOnlyAcrossTheWrap() {
    String corners = "(length(abs(uv - 0.5) - 0.5) < 0.2)";

    assertThat(assertFloodFilled(corners, "size=50")).isEqualTo(4);
    assertThat(assertFloodFilled(corners, "size=50 seamless=true")).isEqualTo(1);
  }
}
