// The built-ins of the user's GLSL that math/ lacks. Unless it says otherwise, each takes and
// returns tame numbers. The hyperbolic functions are within 2e-6 of their size.
#include "math/exponential.glsl"
#include "math/trigonometry.glsl"
#include "render/box.glsl"

// x, or 0 if it is below the tame range. x may be denormal.
float flushed(float x) { return pick(abs(x) < TINY, 0.0, x); }

// The int of any normal float, towards 0. Past either end it saturates.
uint toInt(float x) {
  return pick(x >= 2147483648.0, 0x7FFFFFFFu, uint(int(clamp(x, -2147483648.0, 2147483520.0))));
}

// The tame float nearest to any bits, without their ever being a float that is not. NaN is 0.
float fromBits(uint bits) {
  uint size = bits & 0x7FFFFFFFu;
  bool nothing = either(size < floatBitsToUint(TINY), size > 0x7F800000u);
  return uintBitsToFloat(noBits | pick(nothing, 0u, min(size, floatBitsToUint(HUGE)) | bits & 0x80000000u));
}

// mod(x, y) for a whole y in 1..2^23 and r = 1 / y. It is exact for a whole x below 2^24 - y.
float wholeMod(float x, float y, float r) {
  float rest = x - floor(x * r) * y;
  rest += pick(rest < 0.0, y, pick(rest >= y, -y, 0.0));
  return pick(both(rest >= TINY, rest < y), rest, 0.0);
}

// Within 2 ulp. It also takes a sum of tame squares. At 0 it saturates, and below 0 it is 0.
float userInverseSqrt(float x) {
  float positive = max(x, TINY * TINY);
  float r = inverseRoot(positive);
  r += r * (0.5 - 0.5 * (positive * r * r));
  return pick(x < 0.0, 0.0, tame(r));
}

// Exact for a whole x.
float userExp2(float x) {
  x = clamp(x, -63.0, 63.0);
  float whole = floor(x + 0.5);
  return scaledExp(whole, flushed((x - whole) * LN2));
}

// Exact for a power of two. At 0 it saturates, and below 0 it is 0.
float userLog2(float x) {
  vec2 parts = splitLog(max(x, TINY));
  return pick(x > 0.0, parts.x + parts.y * LOG2_E, pick(x == 0.0, -HUGE, 0.0));
}

// Halves go to the even side.
float userRound(float x) {
  float below = floor(x), rest = x - below;
  bool odd = below != 2.0 * floor(0.5 * below);
  return below + pick(either(rest > 0.5, both(rest == 0.5, odd)), 1.0, 0.0);
}

// An odd function: x (1 + a x^2 + b x^4 + c x^6) below 1/8, where its closed form cancels.
float oddFunction(float x, float a, float b, float c, float closedForm) {
  float size = min(abs(x), 0.125);
  float s = pick(size < 1e-6, 0.0, size * size);
  float value = pick(size < 0.125, size + size * (s * (a + s * (b + s * c))), closedForm);
  return tame(pick(x < 0.0, -value, value));
}

// e^|x| / 2, which saturates later than e^|x| does.
float halfExp(float x) { return pick(abs(x) < 40.0, 0.5 * exactExp(abs(x)), exactExp(abs(x) - 1.0) * 1.35914091); }

float userSinh(float x) {
  float e = halfExp(x);
  return oddFunction(x, 0.166666667, 8.33333333e-3, 1.98412698e-4, e - 0.25 * reciprocal(e));
}

float userCosh(float x) {
  float e = halfExp(x);
  return tame(max(1.0, e + 0.25 * reciprocal(e)));
}

float userTanh(float x) {
  float closedForm = 1.0 - 2.0 * reciprocal(exactExp(2.0 * abs(x)) + 1.0);
  return oddFunction(x, -0.333333333, 0.133333333, -0.0539682540, closedForm);
}

float userAsinh(float x) {
  float closedForm = exactLog(abs(x) + exactSqrt(x * x + 1.0));
  return oddFunction(x, -0.166666667, 0.075, -0.0446428571, closedForm);
}

// 0 below 1.
float userAcosh(float x) {
  x = max(x, 1.0);
  return userAsinh(exactSqrt((x - 1.0) * (x + 1.0)));
}

// It saturates from -1 and 1 on.
float userAtanh(float x) {
  float size = min(abs(x), 1.0);
  float closedForm = 0.5 * exactLog(exactDivide(1.0 + size, 1.0 - size));
  return oddFunction(x, 0.333333333, 0.2, 0.142857143, pick(size < 1.0, closedForm, HUGE));
}

// The two parts of frexp: x = significand * 2^exponent, with the significand's size in 0.5..1.
float significandOf(float x) {
  return pick(x == 0.0, 0.0, uintBitsToFloat(floatBitsToUint(x) & 0x807FFFFFu | 0x3F000000u));
}

uint exponentOf(float x) { return pick(x == 0.0, 0u, (floatBitsToUint(x) >> 23 & 255u) - 126u); }

float userLdexp(float x, uint power) {
  int exponent = clamp(int(exponentOf(x)) + clamp(int(power), -200, 200), -64, 64);
  return tame(significandOf(x) * uintBitsToFloat(uint(exponent + 127) << 23));
}
