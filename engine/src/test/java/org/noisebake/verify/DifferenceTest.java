package org.noisebake.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.compare.ImageDifference;
import org.noisebake.error.InputException;
import org.noisebake.image.DecodedImage;
import org.noisebake.image.Depth;
import org.noisebake.image.Shape;

class DifferenceTest {
  private static Difference compare(
      DecodedImage expected, DecodedImage actual, Tolerance tolerance) {
    var pairing = ImageDifference.Pairing.FILES;
    return ImageDifference.of(expected.reader(), actual.reader(), tolerance, pairing, true)
        .summarize(pairing);
  }

  private static DecodedImage floats(float... values) {
    DecodedImage samples = DecodedImage.blank(Shape.flat(values.length, 1, 1, Depth.FLOAT));
    samples.bytes().asFloatBuffer().put(values);
    return samples;
  }

  @Test
  void oneStepInOneTexelOfALargeImageFailsAndIsLocated() {
    Shape shape = Shape.flat(1000, 1000, 3, Depth.U16);
    DecodedImage actual = DecodedImage.blank(shape);
    actual.bytes().put(900 * shape.rowBytes() + 7 * 6 + 2, (byte) 1);
    Difference difference = compare(DecodedImage.blank(shape), actual, Tolerance.EXACT);

    assertThat(difference.passed()).isFalse();
    assertThat(difference.describe())
        .isEqualTo(
            """
            1 of 1000000 texels (0.0001%) differ
            largest error 0.000015259 (1/65535) at x=7, y=900, G: expected 0, got 0.0000152590219
            mean error 5.08634E-12, PSNR 161.101 dB
            within x=7..7, y=900..900\
            """);
  }

  @Test
  void aDifferenceInASmallMipIsLocatedByFaceFrameAndLevel() {
    Shape shape = new Shape(4, 4, 1, 6, 2, 3, 1, Depth.U8);
    DecodedImage actual = DecodedImage.blank(shape);
    actual.level(1).bytes().put((6 + 3) * 4 + 2, (byte) 9);
    actual.bytes().put(0, (byte) 1);

    assertThat(compare(DecodedImage.blank(shape), actual, Tolerance.EXACT).describe())
        .contains("2 of 252 texels", "(9/255) at x=0, y=1, face -Y, frame 1, mip 1", "in 1 more");
  }

  @ParameterizedTest
  @CsvSource({"1/255, 0, true", "0.0039, 0, false", "0, 99.6, false", "0, 99.61, true"})
  void toleranceAllowsExactlyWhatItSays(String error, String percent, boolean passes) {
    Shape shape = Shape.flat(256, 1, 1, Depth.U8);
    DecodedImage expected = DecodedImage.blank(shape);
    DecodedImage actual = DecodedImage.blank(shape);
    for (int i = 0; i < 255; i++) {
      expected.bytes().put(i, (byte) i);
      actual.bytes().put(i, (byte) (i + 1));
    }

    assertThat(compare(expected, actual, Tolerance.parse(error, percent)).passed())
        .isEqualTo(passes);
  }

  @ParameterizedTest
  @CsvSource({"-1, 0", "NaN, 0", "1/0, 0", "much, 0", "0, 101", "0, NaN"})
  void aToleranceThatMeansNothingIsRefused(String error, String percent) {
    assertThatThrownBy(() -> Tolerance.parse(error, percent)).isInstanceOf(InputException.class);
  }

  @Test
  void greyEqualsTheSameGreyAsOpaqueSixteenBitColour() {
    DecodedImage grey =
        new DecodedImage(Shape.flat(1, 1, 1, Depth.U8), ByteBuffer.wrap(new byte[] {77}));
    byte[] rgba = {77, 77, 77, 77, 77, 77, -1, -1};
    DecodedImage wide = new DecodedImage(Shape.flat(1, 1, 4, Depth.U16), ByteBuffer.wrap(rgba));
    assertThat(compare(grey, wide, Tolerance.EXACT).passed()).isTrue();

    rgba[6] = -2;
    assertThat(compare(grey, wide, Tolerance.EXACT).describe())
        .contains("y=0, A: expected 1", "expected 1x1, 1 channel, depth 8; got 1x1, 4 channels");
  }

  @Test
  void nanEqualsOnlyNanWhateverTheTolerance() {
    DecodedImage expected = floats(Float.NaN, Float.POSITIVE_INFINITY, 0, 1);
    DecodedImage actual = floats(Float.NaN, Float.POSITIVE_INFINITY, -0f, Float.NaN);

    assertThat(compare(expected, actual, new Tolerance(1e30, 0)).failedTexels()).isEqualTo(1);
  }

  @Test
  void imagesOfTwoSizesNeverPass() {
    Difference difference = compare(floats(0), floats(0, 0), new Tolerance(1, 100));

    assertThat(difference.passed()).isFalse();
    assertThat(difference.describe()).startsWith("the sizes differ: expected 1x1");
  }
}
