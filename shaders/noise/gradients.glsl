// The random gradients of Perlin and simplex noise. Each set has vectors of one length, sums to
// zero, and has the same spread in every direction.
#include "noise/lattice.glsl"

const uint SIGN = 0x80000000u;

// x with its sign flipped if the top bit of `bits` is set.
float flipped(float x, uint bits) { return uintBitsToFloat(floatBitsToUint(x) ^ bits & SIGN); }

// One of (+-1, +-1/2) and (+-1/2, +-1), dotted with d. Bit 23 is the exponent's lowest. The sum's
// carry flips the second sign where bit 30 is set.
float slope(uint h, vec2 d) {
  uint x = h & 0x80800000u | 0x3F000000u;
  uint y = h + 0x40000000u & 0x80800000u ^ 0x3F800000u;
  return uintBitsToFloat(x) * d.x + uintBitsToFloat(y) * d.y;
}

// Which of three axes a gradient of the next set leaves out.
int thirdOf(uint h) { return int((h >> 14 & 0xFFFFu) * 3u >> 16); }

// One of the 12 edge midpoints of a cube (Perlin, "Improving Noise"), dotted with d.
float slope(uint h, vec3 d) {
  int without = thirdOf(h);
  return flipped(pick(without == 0, d.y, d.x), h) + flipped(pick(without == 2, d.y, d.z), h << 1);
}

// One of the 32 edge midpoints of a tesseract, dotted with d.
float slope(uint h, vec4 d) {
  int without = int(h >> 27 & 3u);
  return flipped(pick(without < 1, d.y, d.x), h) + flipped(pick(without < 2, d.z, d.y), h << 1)
      + flipped(pick(without < 3, d.w, d.z), h << 2);
}
