package org.noisebake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.bake.Request;
import org.noisebake.error.InputException;
import org.noisebake.image.read.Images;
import org.noisebake.verify.Difference;
import org.noisebake.verify.Tolerance;

/** The Java API, as another project's golden-image test would use it. */
class GoldenImageTest {
  private static final Noisebake NOISEBAKE = Noisebake.open();
  private static final Request STONE =
      Request.yaml(
              "stone",
              """
              size: 32
              params: {lift: 0}
              outputs:
                height: 0.5 * value(4) + lift
              """)
          .seed(7);

  @TempDir Path goldens;

  @AfterAll
  static void closeTheDevice() {
    NOISEBAKE.close();
  }

  @Test
  void aRecipeMatchesItsGolden() {
    Path golden = NOISEBAKE.bake(STONE.into(goldens)).get(0);
    assertEquals(goldens.resolve("stone_height_7.png"), golden);

    Pixels pixels = NOISEBAKE.render(STONE);
    Difference difference = pixels.compare(golden);
    assertTrue(difference.passed(), difference::describe);
    assertEquals(Images.digest(golden), pixels.digest());
  }

  @Test
  void aChangeOfOneStepFailsUnlessItIsTolerated() {
    Path golden = NOISEBAKE.bake(STONE.into(goldens)).get(0);

    Pixels lifted = NOISEBAKE.render(STONE.set("lift", 0.5 / 255));
    assertFalse(lifted.compare(golden).passed());
    assertTrue(lifted.compare(golden, new Tolerance(1.0 / 255, 0)).passed());
  }

  @Test
  void samplesCanBeReadWithoutAFile() {
    Pixels ramps =
        NOISEBAKE.render(Request.expression("vec2(u, v)").size(4, 2).with("format", "exr"));
    assertEquals(0.875, ramps.value(3, 0, 0));
    assertEquals(0.75, ramps.value(0, 1, 1));
  }

  @Test
  void manyFilesArriveInOrder() {
    Request three = STONE.with("seed", "8..9");
    List<String> names = new ArrayList<>();
    NOISEBAKE.render(three, pixels -> names.add(pixels.path().toString()));
    assertEquals(List.of("stone_height_7.png", "stone_height_8.png", "stone_height_9.png"), names);
    assertThrows(InputException.class, () -> NOISEBAKE.render(three));
  }
}
