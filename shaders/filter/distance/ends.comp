// The first and the last crossing of each segment.
#include "filter/distance/crossings.glsl"

void main() {
  if (IS_SPARE) return;
  int start = SEGMENT * INVOCATION.y;
  float first = NONE, last = -NONE, mask = maskAt(start);
  [[dont_unroll]] for (int along = start; along < start + SEGMENT; along++) {
    float next = maskAt(along + 1), at = crossing(along, mask, next);
    first = min(first, at);
    last = pick(at < NONE, at, last);
    mask = next;
  }
  storeFloat(0, INVOCATION, first);
  storeFloat(1, INVOCATION, last);
}
