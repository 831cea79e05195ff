// From tame numbers to samples, and from samples to rows of bytes.
#include "math/shaping.glsl"
#include "render/box.glsl"

// x * (steps - 1), rounded to nearest with no error on the way; steps is a power of two.
uint quantised(float x, float steps) {
  x = clamp(x, 0.0, 1.0);
  float whole = floor(x * steps);
  float rest = x * steps - whole;
  return uint(int(whole) + int(rest - 0.5 >= x) - int(rest + 0.5 < x));
}

// The nearest half, ties to even. It saturates at the largest, and has one zero.
uint halfBits(float x) {
  float size = min(abs(x), 65504.0);
  uint bits = floatBitsToUint(size);
  uint normal = bits - 0x38000000u + 0xFFFu + (bits >> 13 & 1u) >> 13;
  uint magnitude = pick(size < 6.103515625e-5, floatBitsToUint(size + 0.5) - 0x3F000000u, normal);
  return pick(both(x < 0.0, magnitude > 0u), magnitude | 0x8000u, magnitude);
}

// Whether clamping loses more than rounding would.
bool isClamped(float x, float steps) { return abs(x - 0.5) > 0.5 + 0.5 * reciprocal(steps); }

bool overflowsHalf(float x) { return abs(x) >= 65520.0; }

// The share of all values that are below x, from 1,025 quantiles that start at a word of the input.
float equalised(float x, uint quantiles) {
  uint below = 0u;
  [[unroll]] for (uint stride = 512u; stride > 0u; stride /= 2u) {
    below += pick(uintBitsToFloat(inputWords[quantiles + below + stride]) < x, stride, 0u);
  }
  vec2 ends = uintBitsToFloat(uvec2(inputWords[quantiles + below], inputWords[quantiles + below + 1u]));
  return (float(int(below)) + saturate(progress(x, ends.x, ends.y))) * (1.0 / 1024.0);
}

// The 16 bytes that start `bytes` bytes, 1..16, into `low` and go on into `high`.
uvec4 movedOn(uvec4 low, uvec4 high, uint bytes) {
  uvec4 w1 = uvec4(low.yzw, high.x), w2 = uvec4(low.zw, high.xy), w3 = uvec4(low.w, high.xyz);
  uvec4 from = bytes < 4u ? low : bytes < 8u ? w1 : bytes < 12u ? w2 : bytes < 16u ? w3 : high;
  uvec4 next = bytes < 4u ? w1 : w2;
  return bytes % 4u == 0u ? from : from >> 8u * (bytes % 4u) | next << 32u - 8u * (bytes % 4u);
}

// The latest 48 bytes of an invocation's run of texels.
struct Run {
  uvec4 oldest, middle, newest;
};

const Run EMPTY_RUN = Run(uvec4(0u), uvec4(0u), uvec4(0u));

// Adds a texel of `bytes` bytes.
Run appended(Run run, uvec4 samples, uint bytes) {
  return Run(movedOn(run.oldest, run.middle, bytes), movedOn(run.middle, run.newest, bytes),
      movedOn(run.newest, samples, bytes));
}

// Stores a run whose last texel is `texel`, if that ends a quad.
// target: the box's first quad, and the quads in a row and in a layer.
void store(Run run, uint bytes, uvec3 texel, uvec4 target) {
  uint start = target.x + texel.y * target.y + texel.z * target.z;
  uint end = (texel.x + 1u) * bytes;
  uint quad = end / 16u - 1u, quads = pick(end % 16u == 0u, target.y, 0u);
  if (bytes % 3u == 0u) {
    when (quad - 2u < quads) plainQuads[start + quad - 2u] = run.oldest;
    when (quad - 1u < quads) plainQuads[start + quad - 1u] = run.middle;
  }
  when (quad < quads) plainQuads[start + quad] = run.newest;
}

// target.w is the word of the input that counts clamped texels. The box's first rows may belong to
// the strip above, and do not count.
void countClamped(uint texels, uint y, uvec4 target) {
  when (both(texels > 0u, y >= row(9).w)) atomicAdd(inputWords[target.w], texels);
}
