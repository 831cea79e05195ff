// From the ends of a line's segments, the crossing after each segment and the one before it.
// An invocation takes a whole line.
#include "filter/distance/crossings.glsl"

void main() {
  if (IS_SPARE) return;
  int line = INVOCATION.x, segments = (lineLength() + SEGMENT - 1) / SEGMENT;
  float first = NONE, last = -NONE;
  [[dont_unroll]] for (int i = 0; i < segments; i++) {
    first = min(first, loadFloat(0, ivec2(line, i)));
    last = max(last, loadFloat(1, ivec2(line, i)));
  }
  float after = pick(lineWraps(), first + float(lineLength()), NONE);
  float before = pick(lineWraps(), last - float(lineLength()), -NONE);
  [[dont_unroll]] for (int i = 0; i < segments; i++) {
    ivec2 falling = ivec2(line, segments - 1 - i), rising = ivec2(line, i);
    storeFloat(0, falling, after);
    storeFloat(1, rising, before);
    after = min(after, loadFloat(0, falling));
    before = max(before, loadFloat(1, rising));
  }
}
