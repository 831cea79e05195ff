// The buffers that every kernel sees, as words (32 bits) and as quads (four words).
//   FETCHES  defined where reading through a texel buffer is the faster way
// A kernel never reads through a function here what it has written itself.
#include "branches.glsl"

layout(binding = 0) buffer InputWords { uint inputWords[]; };
layout(binding = 0) buffer InputQuads { uvec4 inputQuads[]; };
layout(binding = 1) buffer PlainWords { uint plainWords[]; };
layout(binding = 1) buffer PlainQuads { uvec4 plainQuads[]; };
layout(binding = 2) buffer WorkWords { uint workWords[]; };
layout(binding = 2) buffer WorkPairs { uvec2 workPairs[]; };
layout(binding = 2) buffer WorkQuads { uvec4 workQuads[]; };
layout(binding = 3) buffer OutputQuads { uvec4 outputQuads[]; };
layout(binding = 5) uniform Table { uvec4 tableRows[1024]; };

#ifdef FETCHES
// Lavapipe calls a function for each texelFetch, and writes each imageLoad out in place. That is
// slower to compile, and pays only for samples, which are seldom still in the cache.
layout(binding = 6, rgba32ui) uniform readonly uimageBuffer plainQuadTexels;
layout(binding = 7) uniform usamplerBuffer workWordTexels;
layout(binding = 8) uniform usamplerBuffer workQuadTexels;
layout(binding = 11) uniform usamplerBuffer inputQuadTexels;
#define inputQuad(i) texelFetch(inputQuadTexels, int(i))
#define plainQuad(i) imageLoad(plainQuadTexels, int(i))
#define workWord(i) texelFetch(workWordTexels, int(i)).x
#define workQuad(i) texelFetch(workQuadTexels, int(i))
#else
#define inputQuad(i) inputQuads[i]
#define plainQuad(i) plainQuads[i]
#define workWord(i) workWords[i]
#define workQuad(i) workQuads[i]
#endif

// The 32 bits that start `shift` bits, 0..31, into `low` and go on into `high`.
#define funnel(low, high, shift) ((low) >> (shift) | (high) << 1 << (31u - (shift)))

// The four words that start `skip` words, 0..3, into `low` and go on into `high`. On a CPU, whole
// quads and this cost a third of what single words do.
uvec4 wordsFrom(uvec4 low, uvec4 high, uint skip) {
  uvec4 even = pick(bvec4(skip < 2u), low, uvec4(low.zw, high.xy));
  return pick(bvec4((skip & 1u) == 0u), even, uvec4(even.yzw, pick(skip < 2u, high.x, high.z)));
}

// The 128 bits that start `shift` bits, 0..127, into `low` and go on into `high`.
uvec4 bitsFrom(uvec4 low, uvec4 high, uint shift) {
  uvec4 words = wordsFrom(low, high, shift / 32u);
  return funnel(words, uvec4(words.yzw, wordsFrom(high, high, shift / 32u).x), shift & 31u);
}

// Each byte of a minus that of b, with no borrow from one to the next.
uvec4 bytesMinus(uvec4 a, uvec4 b) {
  return ((a | 0x80808080u) - (b & 0x7F7F7F7Fu)) ^ (a ^ ~b) & 0x80808080u;
}
