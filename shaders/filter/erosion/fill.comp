// Raises each cell until it stands above all that lies downstream, so that every hollow is silted
// up. Each pass looks four times as far as the one before. It reads and writes three planes: a
// pointer downstream, the least rise from there to here, and the height.
#include "filter/erosion/cells.glsl"

layout(push_constant) uniform Arguments { Pass pass; };

void main() {
  if (IS_SPARE) return;
  ivec2 at = INVOCATION;
  float rise = 0.0, height = -HUGE;
  [[unroll]] for (int i = 0; i < 4; i++) {
    height = max(height, loadFloat(2, at) + rise);
    rise += loadFloat(1, at);
    at = cellAt(loadWord(0, at));
  }
  storeWord(0, INVOCATION, pointerTo(at));
  storeFloat(1, INVOCATION, tame(rise));
  storeFloat(2, INVOCATION, tame(height));
}
