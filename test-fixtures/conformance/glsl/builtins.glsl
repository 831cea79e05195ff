// Every arithmetic built-in and operator of GLSL 4.50: a column for each input, a row for each case.
#include "inputs.glsl"

vec4 scalars(uint column, int row) {
  vec4 a = uintBitsToFloat(words(column, 0u));
  float x = a.x, y = a.y, z = a.z, whole;
  int exponent;
  switch (row) {
    case 0: return vec4(x + y, x - y, x * y, x / y);
    case 1: return vec4(radians(x), degrees(x), sin(x), cos(x));
    case 2: return vec4(tan(x), asin(x), acos(x), atan(x));
    case 3: return vec4(atan(y, x), sinh(x), cosh(x), tanh(x));
    case 4: return vec4(asinh(x), acosh(x), atanh(x), pow(x, y));
    case 5: return vec4(exp(x), log(x), exp2(x), log2(x));
    case 6: return vec4(sqrt(x), inversesqrt(x), abs(x), sign(x));
    case 7: return vec4(floor(x), trunc(x), round(x), roundEven(x));
    case 8: return vec4(ceil(x), fract(x), mod(x, y), mod(x, 289.0));
    case 9: return vec4(modf(x, whole), whole, min(x, y), max(x, y));
    case 10: return vec4(clamp(x, y, z), mix(x, y, z), step(x, y), smoothstep(x, y, z));
    case 11: return vec4(isnan(x / y), isinf(x / y), fma(x, y, z), pow(x, 5.0));
    case 12: return vec4(frexp(x, exponent), exponent, ldexp(x, int(y)), x / 3.0);
    // Chains that would pass through denormals and infinities.
    case 13: return vec4(x * y * z * a.w, (x * y - z * a.w) * 1e18, x * x * x * 1e18 * 1e18, -(x * y) + y * x);
    case 14: return vec4(x * y * 1e-15 + z * a.w * 1e-15 > 0.0, x * 1e-17 * y == 0.0, x * 1e30, 1.0 / (x * y * z));
  }
  // Chains of constants, which a driver would fold in its own way.
  float third = 0.33333334, seventh = 0.14285715;
  return vec4(third * 3.0 - 1.0, sin(seventh) * 43758.5453 - 6229.0, sqrt(third) * seventh - 0.08, exp(0.0 * x + third));
}

vec4 vectors(uint column, int row) {
  vec4 a = uintBitsToFloat(words(column, 0u)), b = uintBitsToFloat(words(column, 4u));
  mat2 m = mat2(a);
  mat4 big = mat4(a, b, a.wzxy + 1.0, b.ywxz - a);
  switch (row) {
    case 0: return vec4(length(a.xy), distance(a, b), dot(a, b), determinant(m));
    case 1: return vec4(cross(a.xyz, b.xyz), determinant(big));
    case 2: return vec4(normalize(a.xyz), determinant(mat3(big)));
    case 3: return vec4(faceforward(a.xy, a.zw, b.xy), reflect(a.xy, b.xy));
    case 4: return vec4(refract(a.xy, a.zw, b.x), m * b.xy);
    case 5: return vec4(matrixCompMult(m, mat2(b))) + vec4(transpose(m * b.x));
    case 6: return vec4(m * mat2(b)) - vec4(outerProduct(a.xy, b.xy));
    case 7: return vec4(inverse(m));
    case 8: return vec4(inverse(mat3(big))[1], inverse(big)[2][1]);
    case 9: return vec4(lessThan(a.xy, a.yx), lessThanEqual(a.xy, a.yx));
    case 10: return vec4(greaterThan(a.xy, a.yx), greaterThanEqual(a.xy, a.yx));
    case 11: return vec4(any(equal(a, b)), all(notEqual(a, b)), not(equal(a.xy, a.yx)));
  }
  return mix(a, b * big, lessThan(a, b));
}

vec4 integers(uint column, int row) {
  uvec4 u = words(column, 0u);
  ivec4 i = ivec4(u);
  vec4 f = uintBitsToFloat(u);
  uint high, low;
  int signedHigh, signedLow;
  switch (row) {
    case 0: return shown(u.x / u.y, u.x % u.y);
    case 1: return shown(i.x / i.y, i.x % i.y);
    case 2: return shown(u.x << u.y, u.x >> u.y);
    case 3: return shown(i.x >> i.y, -i.x * i.y + ~i.z);
    case 4: return shown(abs(i.x), sign(i.x));
    case 5: return shown(clamp(i.x, i.y, i.z), int(clamp(u.x, u.y, u.z)));
    case 6: return shown(int(f.x), int(uint(f.x)));
    case 7: return vec4(u.x, i.x, u.x + u.y, intBitsToFloat(i.x));
    case 8: return shown(floatBitsToUint(-f.x), uint(floatBitsToInt(f.x * f.y)));
    case 9: low = uaddCarry(u.x, u.y, high); return shown(high, low);
    case 10: low = usubBorrow(u.x, u.y, high); return shown(high, low);
    case 11: umulExtended(u.x, u.y, high, low); return shown(high, low);
    case 12: imulExtended(i.x, i.y, signedHigh, signedLow); return shown(signedHigh, signedLow);
    case 13: return shown(int(bitfieldExtract(u.z, i.x % 40, i.y % 40)), bitfieldExtract(i.z, i.x % 40, i.y));
    case 14: return shown(bitfieldInsert(u.z, u.w, i.x, i.y % 40), bitfieldReverse(u.x));
    case 15: return vec4(bitCount(u.x), findLSB(u.x), findMSB(u.x), findMSB(i.x));
    case 16: return shown(packUnorm4x8(f), packSnorm4x8(f));
    case 17: return shown(packUnorm2x16(f.xy), packSnorm2x16(f.xy));
    case 18: return vec4(shown(packHalf2x16(f.xy), 0u).xy, unpackHalf2x16(u.x));
    case 19: return vec4(unpackUnorm2x16(u.x), unpackSnorm2x16(u.x));
    case 20: return unpackUnorm4x8(u.x);
  }
  return unpackSnorm4x8(u.x);
}
