// Follows each cell's pointer for up to so many steps, towards a pit or to DRAINED.
#include "filter/erosion/cells.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  uint steps;
};

void main() {
  if (IS_SPARE) return;
  uint at = loadWord(0, INVOCATION), before = pointerTo(INVOCATION);
  [[dont_unroll]] for (uint i = 1u; both(i < steps, both(at != before, at != DRAINED)); i++) {
    before = at;
    at = loadWord(0, cellAt(at));
  }
  storeWord(0, INVOCATION, at);
}
