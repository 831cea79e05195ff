package org.noisebake.userglsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.Noisebake;
import org.noisebake.bake.Request;
import org.noisebake.error.InputException;

/** What GLSL leaves to the driver has one result here, or is an error. */
class UndefinedBehaviourTest {
  @RegisterExtension static final BothDrivers DRIVERS = new BothDrivers();

  private static final double HUGE = 0x1p60;

  @TempDir Path folder;

  @Test
  void eachHasTheResultThatTheManualGives() throws IOException {
    String library =
        """
        float unsetGlobal;
        float unsetOut(out float never) { return 1.0; }
        float noReturn(float x) { if (x > 0.0) return 5.0; }
        """;
    String start =
        """
        float zero = float(column), unset, three[3] = float[](10.0, 11.0, 12.0), guard = 7.0;
        int none = int(column);
        """;
    Map<String, Double> cases =
        Map.ofEntries(
            Map.entry("unset + unsetGlobal + unsetOut(unset) + unset", 1.0),
            Map.entry("noReturn(zero)", 0.0),
            Map.entry("three[none + 1000000]", 12.0),
            Map.entry("three[none - 1]", 10.0),
            Map.entry("three[column - 1u]", 12.0),
            Map.entry("vec3(1, 2, 3)[none + 3]", 3.0),
            Map.entry("mat2(1, 2, 3, 4)[none + 2][none - 5]", 3.0),
            Map.entry("(three[none + 3] = 100.0, three[2] + guard)", 107.0),
            Map.entry("1 << (none + 33)", 2.0),
            Map.entry("8 >> (none - 31)", 4.0),
            Map.entry("7 / none + 7 % none + 7u / column + 7u % column", 0.0),
            Map.entry("(none - 7) % 3", 2.0),
            Map.entry("(none - 2147483647 - 1) / (none - 1)", -0x1p31),
            Map.entry("int(1e15 + zero)", 0x1p31),
            Map.entry("uint(zero - 1.0) >> 16", 65535.0),
            Map.entry("bitfieldExtract(~column, none + 28, 20)", 15.0),
            Map.entry("1.0 / zero", HUGE),
            Map.entry("-1.0 / zero", -HUGE),
            Map.entry("zero / zero", 0.0),
            Map.entry("mod(3.0, zero)", 0.0),
            Map.entry("sqrt(zero - 1.0)", 0.0),
            Map.entry("log(zero)", -HUGE),
            Map.entry("log(zero - 1.0)", 0.0),
            Map.entry("pow(zero - 2.0, 0.5)", 0.0),
            Map.entry("pow(zero - 2.0, zero + 3.0)", -8.0),
            Map.entry("exp(zero + 100.0)", HUGE),
            Map.entry("atan(zero, zero)", 0.0),
            Map.entry("acos(zero + 2.0)", 0.0),
            Map.entry("normalize(vec2(zero)).x", 0.0),
            Map.entry("clamp(zero, 2.0, 1.0)", 1.0),
            Map.entry("round(zero + 2.5)", 2.0),
            Map.entry("uintBitsToFloat(column + 0x7FC00000u)", 0.0),
            Map.entry("uintBitsToFloat(column + 0x7F800000u)", HUGE),
            Map.entry("uintBitsToFloat(column + 1u)", 0.0),
            Map.entry("isinf(1.0 / zero) || isnan(zero / zero)", 0.0));
    List<String> calls = cases.keySet().stream().sorted().toList();
    float[][][] table = DRIVERS.table(folder, library, start, calls, 1);

    cases.forEach(
        (call, expected) ->
            assertThat((double) table[calls.indexOf(call)][0][0])
                .as(call)
                .isEqualTo(expected, within(0.0)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (;;) {}",
        "while (x > -1.0) x = fract(x + 0.3);",
        "do x += 1.0; while (x != 0.25);",
        "for (uint i = 5u; i >= 0u; i--) x += 1.0;",
        "for (int i = 0; i < 70000; i++) x += 1.0;",
        "for (int i = 0; i < 300; i++) for (int j = 0; j < 300; j++) x += 1.0;"
      })
  void aLoopPastTheLimitIsAnErrorAtItsLineAndLeavesNoFile(String loop) throws IOException {
    Path file = folder.resolve("out.raw");
    Request request =
        BothDrivers.request(
            folder, "float f(float x) {\n" + loop + "\nreturn x;\n}", "f(u)", 40, 3);

    for (Noisebake driver : List.of(DRIVERS.lavapipe, DRIVERS.swiftShader)) {
      assertThatThrownBy(() -> driver.bake(request.to(file)))
          .isInstanceOf(InputException.class)
          .hasMessageContainingAll("own.glsl:2:", "limit of 30000 turns");
      assertThat(file).doesNotExist();
    }
  }

  @Test
  void aLongLoopUnderTheLimitRunsToItsEndInEveryTexel() throws IOException {
    String glsl =
        "float f(int n) { float sum; for (int i = 0; i < n; i++) sum += 1.0; return sum; }";
    float[] sums = DRIVERS.floats(BothDrivers.request(folder, glsl, "f(29000 + 64 * u)", 64, 2));

    for (int texel = 0; texel < sums.length; texel++) {
      assertThat(sums[texel]).isEqualTo(29000 + texel % 64);
    }
  }

  /** Each texel is under our limit, but each is slow in another turn of the outer loop. */
  @Test
  void whereMesaCutsALoopShortThereIsAnErrorAndNeverAWrongPicture() throws IOException {
    String glsl =
        """
        float f(int texel) {
          float sum;
          for (int outer = 0; outer < 64; outer++) {
            for (int i = 0; i < (outer == texel ? 20000 : 1); i++) sum += 1.0;
          }
          return sum;
        }
        """;
    Request request = BothDrivers.request(folder, glsl, "f(64 * white())", 16, 16);

    assertThat(DRIVERS.swiftShader.render(request).value(15, 15, 0)).isEqualTo(20063);
    try {
      assertThat(DRIVERS.floats(request)).containsOnly(20063);
    } catch (InputException cutShort) {
      assertThat(cutShort).hasMessageContainingAll("own.glsl:", "this driver cut a loop short");
    }
  }
}
