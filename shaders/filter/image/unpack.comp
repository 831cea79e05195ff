// Turns some rows of a file's samples, which are in the input buffer, into components in the form
// in which they are averaged. The extent is that of those rows.
#include "buffers.glsl"
#include "filter/pass.glsl"
#include "filter/image/box.glsl"
#include "math/colour.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  ivec4 sources;  // for each component its channel, or ZERO or ONE
  int channels;
  int sampleBytes;
  uint flags;
  int firstIndex;  // in the planes
  uint firstWord;  // of the input
};

const int ZERO = -1, ONE = -2;
const uint FLOATS = 1u, COLOUR = 2u, PREMULTIPLIED = 4u, NORMAL = 8u;

// NaN is 0, and infinity the largest number.
float fromHalf(uint bits) {
  uint size = bits & 0x7FFFu;
  float normal = uintBitsToFloat((min(size, 0x7BFFu) << 13) + 0x38000000u);
  float value = pick(size < 0x400u, float(int(size)) * 5.96046448e-8, pick(size > 0x7C00u, 0.0, normal));
  return pick(bits > 0x7FFFu, -value, value);
}

float fromFloat(uint bits) {
  uint size = bits & 0x7FFFFFFFu;
  bool isTame = both(size >= floatBitsToUint(TINY), size <= 0x7F800000u);
  return uintBitsToFloat(pick(isTame, bits & 0x80000000u | min(size, floatBitsToUint(HUGE)), 0u));
}

float sampleOf(int texel, int source) {
  uint byte = uint((texel * channels + max(source, 0)) * sampleBytes);
  uint bits = inputWords[firstWord + (byte >> 2)] >> 8u * (byte & 3u);
  // A byte is widened first, so that it is the same number as its copy in 16 bits.
  float whole = exactDivide(float(int(pick(sampleBytes == 1, (bits & 0xFFu) * 257u, bits & 0xFFFFu))), 65535.0);
  float value = pick((flags & FLOATS) == 0u, whole, pick(sampleBytes == 2, fromHalf(bits & 0xFFFFu), fromFloat(bits)));
  return pick(source == ZERO, 0.0, pick(source == ONE, 1.0, value));
}

// Linear light, weighted by alpha where that is kept, as compiler/lower/Means.java has it.
float lightOf(float value, float alpha) {
  float straight = pick(both((flags & PREMULTIPLIED) != 0u, alpha > 0.0), exactDivide(value, alpha), value);
  float linear = pick((flags & FLOATS) == 0u, exactToLinear(value), straight);
  return WRITES == 4 ? linear * (saturate(alpha) + 9.53674316e-7) : linear;
}

// The file has green up. One of two channels leaves z to be worked out.
vec4 normalOf(vec4 value) {
  vec2 xy = vec2(tame(2.0 * value.x - 1.0), tame(1.0 - 2.0 * value.y));
  float z = pick(sources.z == ZERO, exactSqrt(1.0 - xy.x * xy.x - xy.y * xy.y), 2.0 * value.z - 1.0);
  return vec4(xy, z, 0.0);
}

void storeComponents(int index, vec4 value) {
  storeWord(0, imageTexel(index), bitsOf(tame(value.x)));
#if WRITES > 1
  storeWord(1, imageTexel(index), bitsOf(tame(value.y)));
  storeWord(2, imageTexel(index), bitsOf(tame(value.z)));
#endif
#if WRITES > 3
  storeWord(3, imageTexel(index), bitsOf(tame(value.w)));
#endif
}

void main() {
  if (IS_SPARE) return;
  int texel = INVOCATION.y * pass.size.x + INVOCATION.x;
  vec4 value = vec4(sampleOf(texel, sources.x));
#if WRITES > 1
  value.yzw = vec3(sampleOf(texel, sources.y), sampleOf(texel, sources.z), sampleOf(texel, sources.w));
  vec4 light = vec4(lightOf(value.x, value.w), lightOf(value.y, value.w), lightOf(value.z, value.w), saturate(value.w));
  value = pick(bvec4((flags & COLOUR) != 0u), light, pick(bvec4((flags & NORMAL) != 0u), normalOf(value), value));
#endif
  storeComponents(firstIndex + texel, value);
}
