// Follows each cell's pointer for up to 64 steps, towards a pit or to DRAINED.
#include "filter/erosion/cells.glsl"

layout(push_constant) uniform Arguments { Pass pass; };

void main() {
  if (IS_SPARE) return;
  uint at = loadWord(0, INVOCATION), before = pointerTo(INVOCATION);
  [[dont_unroll]] for (uint i = 1u; both(i < 64u, both(at != before, at != DRAINED)); i++) {
    before = at;
    at = loadWord(0, cellAt(at));
  }
  storeWord(0, INVOCATION, at);
}
