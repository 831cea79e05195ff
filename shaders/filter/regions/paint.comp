// Gives each texel a feature of its island. It reads the bits, the parents, and for any feature
// but the id the four planes of tally.comp. An invocation takes one texel.
#include "filter/regions/runs.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  uint seed;
  int axis;       // of the centre, or -1 for the area
  float first;    // the position of the first texel on that axis
  float spacing;  // from one texel to the next; for the area, a texel's share of the canvas
};

#if READS == 2
// Above 0, so that no island is taken for the background.
float feature(ivec2 root) {
  uint hash = keyOf(root) ^ seed;
  hash = (hash ^ hash >> 15) * 0x2C1B3C6Du;
  hash = (hash ^ hash >> 12) * 0x297A2D39u;
  return float(int(hash >> 8 | 1u)) * (1.0 / 16777216.0);
}
#else
float feature(ivec2 root) {
  float count = toFloat(loadWord(2, root)), size = float(swapped(pass.size, axis == 1).x);
  float mean = exactDivide(toFloat(loadWord(5, root)) * 4294967296.0 + toFloat(loadWord(4, root)), count);
  mean = pick(mean >= size - 0.5, mean - size, mean);
  return tame(pick(axis < 0, count * spacing, first + mean * spacing));
}
#endif

void main() {
  if (IS_SPARE) return;
  ivec2 word = ivec2(INVOCATION.x >> 5, INVOCATION.y);
  uint bits = loadWord(0, word);
  int bit = INVOCATION.x & 31;
  float value = 0.0;
  when ((bits >> bit & 1u) != 0u) value = feature(texelOfKey(loadWord(1, runOf(word, bits, bit))));
  storeFloat(0, INVOCATION, value);
}
