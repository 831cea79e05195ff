// The first and the last crossing of each segment.
#include "filter/distance/crossings.glsl"

float crossingAfter(int along) { return crossing(along, maskAt(along), maskAt(along + 1)); }

void main() {
  if (IS_SPARE) return;
  int start = SEGMENT * INVOCATION.y;
  uint inside = 0u;
  [[dont_unroll]] for (int i = 0; i <= SEGMENT; i++) inside |= uint(maskAt(start + i) > 0.5) << i;
  uint changes = (inside ^ inside >> 1) & (1u << SEGMENT) - 1u;
  float first = crossingAfter(start + max(findLSB(changes), 0)), last = crossingAfter(start + max(findMSB(changes), 0));
  storeFloat(0, INVOCATION, first);
  storeFloat(1, INVOCATION, pick(changes == 0u, -NONE, last));
}
