package org.noisebake.userglsl;

import static java.lang.Math.abs;
import static java.lang.Math.acos;
import static java.lang.Math.asin;
import static java.lang.Math.atan;
import static java.lang.Math.atan2;
import static java.lang.Math.ceil;
import static java.lang.Math.cos;
import static java.lang.Math.cosh;
import static java.lang.Math.exp;
import static java.lang.Math.floor;
import static java.lang.Math.floorMod;
import static java.lang.Math.getExponent;
import static java.lang.Math.hypot;
import static java.lang.Math.log;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.pow;
import static java.lang.Math.rint;
import static java.lang.Math.scalb;
import static java.lang.Math.signum;
import static java.lang.Math.sin;
import static java.lang.Math.sinh;
import static java.lang.Math.sqrt;
import static java.lang.Math.tan;
import static java.lang.Math.tanh;
import static java.lang.Math.toDegrees;
import static java.lang.Math.toRadians;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** GLSL's functions of floats, against the same in double precision. */
class ScalarBuiltInsTest {
  @RegisterExtension static final BothDrivers DRIVERS = new BothDrivers();

  @TempDir Path folder;

  private interface Reference {
    double at(double x, double y, double z);
  }

  private static double acosh(double x) {
    return log(x + sqrt(x * x - 1));
  }

  private static double smooth(double t) {
    return t * t * (3 - 2 * t);
  }

  private void compare(Map<String, Reference> cases, double relative, double absolute)
      throws IOException {
    List<String> calls = cases.keySet().stream().sorted().toList();
    String start =
        "float x = number(column, 0), y = number(column, 1), z = number(column, 2), whole; int power;";
    float[][][] table = DRIVERS.table(folder, Arguments.GLSL, start, calls, Arguments.COLUMNS);
    cases.forEach(
        (call, reference) -> {
          for (int column = 0; column < Arguments.COLUMNS; column++) {
            double x = Arguments.number(column, 0);
            double y = Arguments.number(column, 1);
            double expected = reference.at(x, y, Arguments.number(column, 2));
            assertThat((double) table[calls.indexOf(call)][column][0])
                .as("%s at x = %s, y = %s", call, x, y)
                .isCloseTo(expected, within(absolute + relative * abs(expected)));
          }
        });
  }

  @Test
  void theseAreExact() throws IOException {
    compare(
        Map.ofEntries(
            Map.entry("abs(x)", (x, y, z) -> abs(x)),
            Map.entry("sign(x)", (x, y, z) -> signum(x)),
            Map.entry("floor(x)", (x, y, z) -> floor(x)),
            Map.entry("ceil(x)", (x, y, z) -> ceil(x)),
            Map.entry("trunc(x)", (x, y, z) -> (int) x),
            Map.entry("round(x)", (x, y, z) -> rint(x)),
            Map.entry("roundEven(floor(8.0 * x) / 2.0)", (x, y, z) -> rint(floor(8 * x) / 2)),
            Map.entry("modf(x, whole)", (x, y, z) -> x % 1),
            Map.entry("(modf(x, whole), whole)", (x, y, z) -> (int) x),
            Map.entry("min(x, y)", (x, y, z) -> min(x, y)),
            Map.entry("max(x, y)", (x, y, z) -> max(x, y)),
            Map.entry("clamp(x, y, z)", (x, y, z) -> min(max(x, y), z)),
            Map.entry("step(x, y)", (x, y, z) -> y < x ? 0 : 1),
            Map.entry("mix(x, y, z > 0.0)", (x, y, z) -> z > 0 ? y : x),
            Map.entry("frexp(x, power)", (x, y, z) -> scalb(x, -1 - getExponent(x))),
            Map.entry("(frexp(x, power), power)", (x, y, z) -> getExponent(x) + 1),
            Map.entry("ldexp(x, int(8.0 * y))", (x, y, z) -> scalb(x, (int) (8 * y))),
            Map.entry("isnan(x) || isinf(x)", (x, y, z) -> 0),
            Map.entry(
                "mod(floor(4096.0 * x), 289.0)",
                (x, y, z) -> floorMod((int) floor(4096 * x), 289))),
        0,
        0);
  }

  @Test
  void theseAreWithinTwoMillionthsOfTheirSize() throws IOException {
    compare(
        Map.ofEntries(
            Map.entry("x + y", (x, y, z) -> x + y),
            Map.entry("x - y", (x, y, z) -> x - y),
            Map.entry("x * y", (x, y, z) -> x * y),
            Map.entry("x / y", (x, y, z) -> x / y),
            Map.entry("-x", (x, y, z) -> -x),
            Map.entry("radians(x)", (x, y, z) -> toRadians(x)),
            Map.entry("degrees(x)", (x, y, z) -> toDegrees(x)),
            Map.entry("tan(x / 4.0)", (x, y, z) -> tan(x / 4)),
            Map.entry("atan(x)", (x, y, z) -> atan(x)),
            Map.entry("atan(y, x)", (x, y, z) -> atan2(y, x)),
            Map.entry("sinh(x)", (x, y, z) -> sinh(x)),
            Map.entry("cosh(x)", (x, y, z) -> cosh(x)),
            Map.entry("tanh(x)", (x, y, z) -> tanh(x)),
            Map.entry("asinh(x)", (x, y, z) -> log(x + hypot(x, 1))),
            Map.entry("acosh(max(1.0, 8.0 * x))", (x, y, z) -> acosh(max(1, 8 * x))),
            Map.entry("atanh(x / 4.0)", (x, y, z) -> 0.5 * log((4 + x) / (4 - x))),
            Map.entry("pow(abs(x), y / 4.0)", (x, y, z) -> pow(abs(x), y / 4)),
            Map.entry("pow(x, 3.0)", (x, y, z) -> x * x * x),
            Map.entry("exp(8.0 * x)", (x, y, z) -> exp(8 * x)),
            Map.entry("exp2(8.0 * x)", (x, y, z) -> pow(2, 8 * x)),
            Map.entry("log(abs(x))", (x, y, z) -> log(abs(x))),
            Map.entry("log2(abs(x))", (x, y, z) -> log(abs(x)) / log(2)),
            Map.entry("sqrt(abs(x))", (x, y, z) -> sqrt(abs(x))),
            Map.entry("inversesqrt(abs(x))", (x, y, z) -> 1 / sqrt(abs(x)))),
        2e-6,
        0);
  }

  @Test
  void theseAreWithinAMillionth() throws IOException {
    compare(
        Map.ofEntries(
            Map.entry("sin(1024.0 * x)", (x, y, z) -> sin(1024 * x)),
            Map.entry("cos(1024.0 * x)", (x, y, z) -> cos(1024 * x)),
            Map.entry("asin(x / 4.0)", (x, y, z) -> asin(x / 4)),
            Map.entry("acos(x / 4.0)", (x, y, z) -> acos(x / 4)),
            Map.entry("fract(x)", (x, y, z) -> x - floor(x)),
            Map.entry("mod(x, y)", (x, y, z) -> x - y * floor(x / y)),
            Map.entry("mod(x, 3.0)", (x, y, z) -> x - 3 * floor(x / 3)),
            Map.entry("mix(x, y, z / 4.0)", (x, y, z) -> x + (y - x) * z / 4),
            Map.entry(
                "smoothstep(x, y, z)", (x, y, z) -> smooth(max(0, min(1, (z - x) / (y - x))))),
            Map.entry("fma(x, y, z / 4.0) / 4.0", (x, y, z) -> (x * y + z / 4) / 4)),
        0,
        1e-6);
  }
}
