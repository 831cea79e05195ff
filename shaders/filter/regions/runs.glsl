// A mask as bits, 32 texels of a row to a word. A run is a stretch of set bits within one word,
// and its first texel stands for it in the plane of parents. An invocation takes one word.
#include "filter/pass.glsl"
#include "filter/keys.glsl"

// A bit for the first texel of each run.
uint runStarts(uint bits) { return bits & ~(bits << 1); }

// The first texel of the run that has a bit of a word.
ivec2 runOf(ivec2 word, uint bits, int bit) {
  return ivec2(32 * word.x + max(findMSB(runStarts(bits) & (2u << bit) - 1u), 0), word.y);
}

// The length of the run that starts at a bit.
int runLength(uint bits, int bit) { return pick(bits == 0xFFFFFFFFu, 32, findLSB(~(bits >> bit))); }

// Runs a statement with `bit` at each set bit.
#define FOR_EACH_BIT(bits) \
  [[dont_unroll]] for (int rest = int(bits), bit = findLSB(rest); rest != 0; rest &= rest - 1, bit = findLSB(rest))
