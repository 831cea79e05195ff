package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.noisebake.testing.Driver;

class RandomRecipesTest {
  @RegisterExtension static final TestRenderer LAVAPIPE = new TestRenderer(Driver.LAVAPIPE, 0);

  @RegisterExtension
  static final TestRenderer SWIFTSHADER = new TestRenderer(Driver.SWIFTSHADER, 0);

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("noisebake.recipes", 40));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void bothDriversGiveTheSameTameBits(long seed) {
    String recipe = RandomRecipes.of(seed);
    float[] values = LAVAPIPE.floats(recipe);

    assertThat(SWIFTSHADER.floats(recipe)).as(recipe).isEqualTo(values);
    for (float value : values) {
      boolean tame =
          Float.floatToRawIntBits(value) == 0
              || (Math.abs(value) >= 0x1p-60f && Math.abs(value) <= 0x1p60f);
      assertThat(tame).as("%s from %s", value, recipe).isTrue();
    }
  }
}
