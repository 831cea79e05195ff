package org.noisebake.encode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.testing.Checkout;

/**
 * A driver may assume that two views of one buffer never overlap. The drivers that tests run on do
 * not, so no baked byte shows a mistake; each kernel's header says why its views are safe.
 */
class BufferViewsTest {
  private static final Pattern VIEW = Pattern.compile("work(Words|Pairs|Quads)\\[");

  @ParameterizedTest
  @CsvSource({
    "predict_png, Quads",
    "predict_exr, Quads",
    "count, Words",
    "code, Words",
    "pack, Quads Words",
    "store_exr, Words"
  })
  void aKernelWritesOnlyThroughItsOwnViews(String kernel, String views) throws IOException {
    String source = Files.readString(Checkout.path("shaders/encode/" + kernel + ".comp"));
    Stream<String> used = VIEW.matcher(source).results().map(view -> view.group(1));

    assertThat(used).containsOnly(views.split(" ", -1));
  }
}
