// Packs mask > 0.5 into bits, and makes each run its own parent.
#include "filter/regions/runs.glsl"

layout(push_constant) uniform Arguments { Pass pass; };

void main() {
  if (IS_SPARE) return;
  uint bits = 0u;
  [[dont_unroll]] for (int bit = 0; bit < 32; bit++) {
    ivec2 texel = ivec2(32 * INVOCATION.x + bit, INVOCATION.y);
    bits |= uint(both(loadFloat(0, min(texel, pass.size - 1)) > 0.5, texel.x < pass.size.x)) << bit;
  }
  storeWord(0, INVOCATION, bits);
  FOR_EACH_BIT(runStarts(bits)) {
    ivec2 run = runOf(INVOCATION, bits, bit);
    storeWord(1, run, keyOf(run));
  }
}
