package org.noisebake.userglsl.translate;

import static org.noisebake.userglsl.graph.Primitive.*;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.spirv.binary.Extended;
import org.noisebake.userglsl.graph.Floats;
import org.noisebake.userglsl.graph.Scalar;
import org.noisebake.userglsl.graph.ScalarGraph;

/** GLSL's built-in functions, each by the specification's formula or from the exact library. */
final class BuiltIns {
  /** Powers up to this are multiplied out. */
  private static final int SMALL_POWER = 8;

  private final ScalarGraph graph;
  private final Floats floats;
  private final Integers integers;
  private final LinearAlgebra algebra;

  BuiltIns(ScalarGraph graph) {
    this.graph = graph;
    floats = new Floats(graph);
    integers = new Integers(graph);
    algebra = new LinearAlgebra(graph, floats);
  }

  /** A function with two results gives all of the first, and then all of the second. */
  List<Scalar> apply(Extended function, List<List<Scalar>> operands) {
    List<Scalar> a = operands.get(0);
    List<Scalar> last = operands.get(operands.size() - 1);
    return switch (function) {
      case LENGTH -> List.of(algebra.length(a));
      case DISTANCE -> List.of(algebra.length(algebra.minus(a, last)));
      case NORMALIZE -> algebra.normalize(a);
      case CROSS -> algebra.cross(a, last);
      case FACE_FORWARD -> algebra.faceForward(a, operands.get(1), last);
      case REFLECT -> algebra.reflect(a, last);
      case REFRACT -> algebra.refract(a, operands.get(1), last.get(0));
      case DETERMINANT -> List.of(algebra.determinant(a));
      case MATRIX_INVERSE -> algebra.inverse(a);
      case MODF, MODF_STRUCT, FREXP, FREXP_STRUCT -> split(function, a);
      case PACK_UNORM_4X8, PACK_SNORM_4X8, PACK_UNORM_2X16, PACK_SNORM_2X16, PACK_HALF_2X16 ->
          List.of(pack(function, a));
      case UNPACK_UNORM_4X8, UNPACK_SNORM_4X8 -> unpack(function, a.get(0), 8);
      case UNPACK_UNORM_2X16, UNPACK_SNORM_2X16, UNPACK_HALF_2X16 -> unpack(function, a.get(0), 16);
      default -> {
        List<Scalar> result = new ArrayList<>();
        for (int i = 0; i < a.size(); i++) {
          result.add(component(function, CoreOperations.components(operands, i)));
        }
        yield result;
      }
    };
  }

  private Scalar component(Extended function, Scalar[] operands) {
    Scalar x = operands[0];
    Scalar y = operands[Math.min(1, operands.length - 1)];
    Scalar z = operands[operands.length - 1];
    Scalar zero = floats.of(0);
    Scalar one = floats.of(1);
    return switch (function) {
      case ROUND, ROUND_EVEN -> round(x);
      case TRUNC -> trunc(x);
      case FLOOR -> floats.floor(x);
      case CEIL -> ceil(x);
      case FRACT -> floats.fract(x);
      case F_ABS -> floats.abs(x);
      case F_SIGN ->
          floats.ifNegative(x, floats.of(-1), graph.pick(floats.less(zero, x), one, zero));
      case F_MIN -> floats.min(x, y);
      case F_MAX -> floats.max(x, y);
      case F_CLAMP -> floats.clamp(x, y, z);
      case F_MIX -> floats.add(floats.multiply(x, floats.subtract(one, z)), floats.multiply(y, z));
      case STEP -> graph.pick(floats.less(y, x), zero, one);
      case SMOOTH_STEP -> smoothstep(x, y, z);
      case FMA -> floats.add(floats.multiply(x, y), z);
      case LDEXP -> floats.library("userLdexp", 20, x, y);

      case RADIANS -> floats.multiply(x, floats.of((float) (Math.PI / 180)));
      case DEGREES -> floats.multiply(x, floats.of((float) (180 / Math.PI)));
      case SIN -> floats.library("exactSin", 44, 1, x);
      case COS -> floats.library("exactCos", 44, 1, x);
      case TAN -> floats.library("exactTan", 125, x);
      case ASIN -> floats.library("exactAsin", 130, 4, x);
      case ACOS -> floats.library("exactAcos", 130, 4, x);
      case ATAN -> floats.library("exactAtan2", 90, 4, x, one);
      case ATAN2 -> floats.library("exactAtan2", 90, 4, x, y);
      case SINH -> floats.library("userSinh", 95, x);
      case COSH -> floats.library("userCosh", 80, x);
      case TANH -> floats.library("userTanh", 65, 1, x);
      case ASINH -> floats.library("userAsinh", 100, 64, x);
      case ACOSH -> floats.library("userAcosh", 140, 64, x);
      case ATANH -> floats.library("userAtanh", 100, x);

      case POW -> pow(x, y);
      case EXP -> floats.library("exactExp", 34, x);
      case EXP2 -> floats.library("userExp2", 34, x);
      case LOG -> floats.library("exactLog", 40, x);
      case LOG2 -> floats.library("userLog2", 34, x);
      case SQRT -> floats.sqrt(x);
      case INVERSE_SQRT -> floats.inverseSqrt(x);

      case S_ABS -> integers.abs(x);
      case S_SIGN -> integers.sign(x);
      case S_MIN, U_MIN -> integers.min(x, y, function == Extended.S_MIN);
      case S_MAX, U_MAX -> integers.max(x, y, function == Extended.S_MAX);
      case S_CLAMP, U_CLAMP -> {
        boolean signed = function == Extended.S_CLAMP;
        yield integers.min(integers.max(x, y, signed), z, signed);
      }
      case FIND_I_LSB -> graph.call("lowestBit", x);
      case FIND_U_MSB -> graph.call("highestBit", x);
      case FIND_S_MSB -> graph.call("highestSignedBit", x);
      default -> throw Unsupported.feature("this function (" + function + " in SPIR-V)");
    };
  }

  private Scalar round(Scalar x) {
    return floats.library("userRound", 12, x);
  }

  private Scalar ceil(Scalar x) {
    return floats.negate(floats.floor(floats.negate(x)));
  }

  private Scalar trunc(Scalar x) {
    return floats.ifNegative(x, ceil(x), floats.floor(x));
  }

  private Scalar smoothstep(Scalar from, Scalar to, Scalar x) {
    Scalar progress = floats.divide(floats.subtract(x, from), floats.subtract(to, from));
    Scalar t = floats.clamp(progress, floats.of(0), floats.of(1));
    Scalar fall = floats.subtract(floats.of(3), floats.multiply(floats.of(2), t));
    return floats.multiply(floats.multiply(t, t), fall);
  }

  private Scalar pow(Scalar x, Scalar y) {
    float exponent = y.literal();
    if (!(exponent >= 1 && exponent <= SMALL_POWER && exponent == Math.floor(exponent))) {
      return floats.library("exactPow", 190, x, y);
    }
    Scalar power = x;
    for (int i = 1; i < exponent; i++) {
      power = floats.multiply(power, x);
    }
    return power;
  }

  /** A fraction and a whole part, or a significand and an exponent. */
  private List<Scalar> split(Extended function, List<Scalar> numbers) {
    boolean modf = function == Extended.MODF || function == Extended.MODF_STRUCT;
    List<Scalar> parts = new ArrayList<>();
    for (int i = 0; i < numbers.size(); i++) {
      Scalar x = numbers.get(i);
      parts.add(i, modf ? floats.subtract(x, trunc(x)) : floats.library("significandOf", 4, 1, x));
      parts.add(modf ? trunc(x) : floats.integerOf("exponentOf", x));
    }
    return parts;
  }

  private Scalar pack(Extended function, List<Scalar> numbers) {
    int bits = Integer.SIZE / numbers.size();
    boolean signed = function == Extended.PACK_SNORM_4X8 || function == Extended.PACK_SNORM_2X16;
    Scalar word = graph.integer(0);
    for (int i = 0; i < numbers.size(); i++) {
      Scalar unit = floats.clamp(numbers.get(i), floats.of(signed ? -1 : 0), floats.of(1));
      Scalar field =
          function == Extended.PACK_HALF_2X16
              ? floats.integerOf("halfBits", numbers.get(i))
              : graph.apply(TO_INT, round(floats.multiply(unit, levels(bits, signed))));
      word = graph.call("insertField", word, field, graph.integer(i * bits), graph.integer(bits));
    }
    return word;
  }

  private List<Scalar> unpack(Extended function, Scalar word, int bits) {
    boolean signed =
        function == Extended.UNPACK_SNORM_4X8 || function == Extended.UNPACK_SNORM_2X16;
    String extract = signed ? "extractSignedField" : "extractField";
    List<Scalar> numbers = new ArrayList<>();
    for (int offset = 0; offset < Integer.SIZE; offset += bits) {
      Scalar field = graph.call(extract, word, graph.integer(offset), graph.integer(bits));
      numbers.add(
          function == Extended.UNPACK_HALF_2X16
              ? floats.library("fromHalf", 20, field)
              : floats.max(
                  floats.divide(floats.fromInt(field), levels(bits, signed)), floats.of(-1)));
    }
    return numbers;
  }

  /** The integer that stands for 1. */
  private Scalar levels(int bits, boolean signed) {
    return floats.of((float) ((1 << (signed ? bits - 1 : bits)) - 1));
  }
}
