// Lets the flow fall away from a river's line at a steady rate, so that a river is as wide at
// any size, and wider the more it drains. Passes halve their stride.
#include "filter/erosion/cells.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  int stride;
  float loss;  // over that many cells
};

void main() {
  if (IS_SPARE) return;
  float flow = loadFloat(0, INVOCATION);
  [[dont_unroll]] for (uint direction = 0u; direction < 8u; direction++) {
    flow = max(flow, loadFloat(0, folded(INVOCATION + stride * stepOf(direction))) - loss * lengthOf(direction));
  }
  storeFloat(0, INVOCATION, tame(flow));
}
