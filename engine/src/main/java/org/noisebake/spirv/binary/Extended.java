package org.noisebake.spirv.binary;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The instructions of GLSL.std.450, in the order of their numbers, which start at 1. */
public enum Extended {
  ROUND,
  ROUND_EVEN,
  TRUNC,
  F_ABS,
  S_ABS,
  F_SIGN,
  S_SIGN,
  FLOOR,
  CEIL,
  FRACT,
  RADIANS,
  DEGREES,
  SIN,
  COS,
  TAN,
  ASIN,
  ACOS,
  ATAN,
  SINH,
  COSH,
  TANH,
  ASINH,
  ACOSH,
  ATANH,
  ATAN2,
  POW,
  EXP,
  LOG,
  EXP2,
  LOG2,
  SQRT,
  INVERSE_SQRT,
  DETERMINANT,
  MATRIX_INVERSE,
  MODF,
  MODF_STRUCT,
  F_MIN,
  U_MIN,
  S_MIN,
  F_MAX,
  U_MAX,
  S_MAX,
  F_CLAMP,
  U_CLAMP,
  S_CLAMP,
  F_MIX,
  I_MIX,
  STEP,
  SMOOTH_STEP,
  FMA,
  FREXP,
  FREXP_STRUCT,
  LDEXP,
  PACK_SNORM_4X8,
  PACK_UNORM_4X8,
  PACK_SNORM_2X16,
  PACK_UNORM_2X16,
  PACK_HALF_2X16,
  PACK_DOUBLE_2X32,
  UNPACK_SNORM_2X16,
  UNPACK_UNORM_2X16,
  UNPACK_HALF_2X16,
  UNPACK_SNORM_4X8,
  UNPACK_UNORM_4X8,
  UNPACK_DOUBLE_2X32,
  LENGTH,
  DISTANCE,
  CROSS,
  NORMALIZE,
  FACE_FORWARD,
  REFLECT,
  REFRACT,
  FIND_I_LSB,
  FIND_S_MSB,
  FIND_U_MSB;

  private static final Extended[] ALL = values();

  /** Those that give the same bits on every device. */
  private static final Set<Extended> EXACT =
      Set.of(
          F_ABS,
          S_ABS,
          FLOOR,
          CEIL,
          F_MIN,
          U_MIN,
          S_MIN,
          F_MAX,
          U_MAX,
          S_MAX,
          F_CLAMP,
          U_CLAMP,
          S_CLAMP,
          FIND_I_LSB,
          FIND_U_MSB);

  /** Null for a number that is not listed. */
  public static @Nullable Extended of(int number) {
    return number >= 1 && number <= ALL.length ? ALL[number - 1] : null;
  }

  public int number() {
    return ordinal() + 1;
  }

  public static boolean isExact(int number) {
    Extended instruction = of(number);
    return instruction != null && EXACT.contains(instruction);
  }
}
