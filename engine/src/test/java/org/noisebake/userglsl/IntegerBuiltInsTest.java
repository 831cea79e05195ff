package org.noisebake.userglsl;

import static java.lang.Math.abs;
import static java.lang.Math.floorMod;
import static java.lang.Math.getExponent;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.pow;
import static java.lang.Math.scalb;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * GLSL's functions of integers, and those that pack floats into them, against Java's arithmetic.
 */
class IntegerBuiltInsTest {
  @RegisterExtension static final BothDrivers DRIVERS = new BothDrivers();

  private static final String LIBRARY =
      Arguments.GLSL + "vec4 halves(uint n) { return vec4(n >> 16, n & 0xFFFFu, 0, 0); }\n";
  private static final String START =
      """
      uint a = word(column, 0), b = word(column, 1), high, low;
      int i = int(a), j = int(b), top, bottom;
      vec4 f = vec4(number(column, 0), number(column, 1), number(column, 2), number(column, 3)) / 2.0;
      """;

  private static final Map<String, IntBinaryOperator> CASES =
      Map.ofEntries(
          Map.entry("a + b", (a, b) -> a + b),
          Map.entry("a - b", (a, b) -> a - b),
          Map.entry("a * b", (a, b) -> a * b),
          Map.entry("-i", (a, b) -> -a),
          Map.entry("a / (b >> 20 | 1u)", (a, b) -> Integer.divideUnsigned(a, (b >>> 20) | 1)),
          Map.entry("a % (b >> 20 | 1u)", (a, b) -> Integer.remainderUnsigned(a, (b >>> 20) | 1)),
          Map.entry("i / (j >> 20 | 1)", (a, b) -> a / ((b >> 20) | 1)),
          Map.entry("i % (j >> 20 | 1)", (a, b) -> floorMod(a, (b >> 20) | 1)),
          Map.entry("a << b", (a, b) -> a << b),
          Map.entry("a >> b", (a, b) -> a >>> b),
          Map.entry("i >> j", (a, b) -> a >> b),
          Map.entry("(a & b) ^ (~a | b)", (a, b) -> (a & b) ^ (~a | b)),
          Map.entry("abs(i)", (a, b) -> abs(a)),
          Map.entry("sign(i)", (a, b) -> Integer.signum(a)),
          Map.entry("min(i, j)", (a, b) -> min(a, b)),
          Map.entry("max(i, j)", (a, b) -> max(a, b)),
          Map.entry("min(a, b)", (a, b) -> (int) min(unsigned(a), unsigned(b))),
          Map.entry("max(a, b)", (a, b) -> (int) max(unsigned(a), unsigned(b))),
          Map.entry("clamp(i, j, 1 << 30)", (a, b) -> min(max(a, b), 1 << 30)),
          Map.entry(
              "clamp(a, b, 3u << 30)",
              (a, b) -> (int) min(max(unsigned(a), unsigned(b)), 3L << 30)),
          Map.entry("uaddCarry(a, b, high)", (a, b) -> a + b),
          Map.entry(
              "(uaddCarry(a, b, high), high)", (a, b) -> (int) ((unsigned(a) + unsigned(b)) >> 32)),
          Map.entry("usubBorrow(a, b, high)", (a, b) -> a - b),
          Map.entry("(usubBorrow(a, b, high), high)", (a, b) -> unsigned(a) < unsigned(b) ? 1 : 0),
          Map.entry(
              "(umulExtended(a, b, high, low), high ^ low)",
              (a, b) -> (int) ((unsigned(a) * unsigned(b)) >> 32) ^ (a * b)),
          Map.entry(
              "(imulExtended(i, j, top, bottom), top ^ bottom)",
              (a, b) -> (int) (((long) a * b) >> 32) ^ (a * b)),
          Map.entry("bitfieldExtract(a, j & 15, 13)", (a, b) -> (a >>> (b & 15)) & 8191),
          Map.entry("bitfieldExtract(i, j & 15, 13)", (a, b) -> (a >> (b & 15)) << 19 >> 19),
          Map.entry(
              "bitfieldInsert(a, b, 5, j & 15)",
              (a, b) -> a ^ ((a ^ (b << 5)) & (((1 << (b & 15)) - 1) << 5))),
          Map.entry("bitfieldReverse(a)", (a, b) -> Integer.reverse(a)),
          Map.entry("bitCount(a)", (a, b) -> Integer.bitCount(a)),
          Map.entry(
              "findLSB(a << b)",
              (a, b) -> a << b == 0 ? -1 : Integer.numberOfTrailingZeros(a << b)),
          Map.entry("findMSB(a >> b)", (a, b) -> 31 - Integer.numberOfLeadingZeros(a >>> b)),
          Map.entry(
              "findMSB(i >> b)",
              (a, b) -> 31 - Integer.numberOfLeadingZeros((a < 0 ? ~a : a) >> b)),
          Map.entry(
              "floatBitsToUint(float(a))", (a, b) -> Float.floatToIntBits((float) unsigned(a))),
          Map.entry("floatBitsToInt(float(i))", (a, b) -> Float.floatToIntBits((float) a)),
          Map.entry(
              "int(intBitsToFloat(i & 0x87FFFFFF | 0x48000000))",
              (a, b) -> (int) Float.intBitsToFloat((a & 0x87FFFFFF) | 0x48000000)),
          Map.entry(
              "uint(uintBitsToFloat(a >> 5 | 0x48000000u))",
              (a, b) ->
                  (int) min(unsigned(-1), (long) Float.intBitsToFloat((a >>> 5) | 0x48000000))));

  @TempDir Path folder;

  private static long unsigned(int bits) {
    return Integer.toUnsignedLong(bits);
  }

  private static int joined(float[] halves) {
    return ((int) halves[0] << 16) | (int) halves[1];
  }

  @Test
  void eachIsExact() throws IOException {
    List<String> calls = CASES.keySet().stream().sorted().toList();
    List<String> shown = calls.stream().map(call -> "halves(uint(" + call + "))").toList();
    float[][][] table = DRIVERS.table(folder, LIBRARY, START, shown, Arguments.COLUMNS);
    CASES.forEach(
        (call, reference) -> {
          for (int column = 0; column < Arguments.COLUMNS; column++) {
            int a = Arguments.word(column, 0);
            int b = Arguments.word(column, 1);
            assertThat(joined(table[calls.indexOf(call)][column]))
                .as("%s of %s and %s", call, a, b)
                .isEqualTo(reference.applyAsInt(a, b));
          }
        });
  }

  @Test
  void packingRoundsToTheNearestAndUnpackingGivesThat() throws IOException {
    List<String> kinds = List.of("Unorm4x8", "Snorm4x8", "Unorm2x16", "Snorm2x16", "Half2x16");
    List<String> calls = new ArrayList<>();
    for (String kind : kinds) {
      boolean four = kind.endsWith("4x8");
      String packed = "pack" + kind + (four ? "(f)" : "(f.xy)");
      calls.add("halves(" + packed + ")");
      calls.add("unpack" + kind + "(" + packed + ")" + (four ? "" : ", 0, 0"));
    }
    float[][][] table = DRIVERS.table(folder, LIBRARY, START, calls, Arguments.COLUMNS);

    for (int k = 0; k < kinds.size(); k++) {
      String kind = kinds.get(k);
      int bits = kind.endsWith("4x8") ? 8 : 16;
      for (int column = 0; column < Arguments.COLUMNS; column++) {
        for (int c = 0; c < 32 / bits; c++) {
          int field = (joined(table[2 * k][column]) >>> (c * bits)) & ((1 << bits) - 1);
          double given = Arguments.number(column, c) / 2;
          double held = valueOf(kind, field, bits);
          boolean half = kind.startsWith("Half");
          double wanted = half ? given : min(1, max(kind.startsWith("S") ? -1 : 0, given));
          double step =
              half ? scalb(1.0, max(-14, getExponent(given)) - 10) : valueOf(kind, 1, bits);
          assertThat(held).as(kind).isCloseTo(wanted, within(0.504 * step));
          assertThat((double) table[2 * k + 1][column][c]).as(kind).isCloseTo(held, within(1e-7));
        }
      }
    }
  }

  private static double valueOf(String kind, int field, int bits) {
    if (kind.startsWith("Unorm")) {
      return field / (pow(2, bits) - 1);
    } else if (kind.startsWith("Snorm")) {
      return (field << (32 - bits) >> (32 - bits)) / (pow(2, bits - 1) - 1);
    }
    int exponent = (field >> 10) & 31;
    double size = scalb((field & 1023) + (exponent > 0 ? 1024.0 : 0), max(1, exponent) - 25);
    return field < 0x8000 ? size : -size;
  }
}
