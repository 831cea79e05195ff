package org.noisebake.filter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlueNoiseTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 13, 32})
  void usesEveryRankOnceAndRepeatsOnAnyPlane(int size) {
    Picture plane = Picture.of("blue(" + size + ")", "size=70x40 origin=3,-2");

    int[] ranks =
        IntStream.range(0, size * size)
            .map(i -> (int) (plane.at(i % size, i / size) * size * size))
            .sorted()
            .toArray();
    assertThat(ranks).isEqualTo(IntStream.range(0, size * size).toArray());
    assertThat(plane.largestError((x, y) -> plane.at(x % size, y % size))).isZero();
  }

  @Test
  void eachSeedHasItsOwn() {
    float[] first = Picture.of("blue(16)", "size=16").values();

    assertThat(Picture.of("blue(16)", "size=16 seed=1").values()).isNotEqualTo(first);
    assertThat(Picture.of("blue(16, seed=1)", "size=16").values()).isNotEqualTo(first);
  }
}
