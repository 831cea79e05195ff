// For each texel, the signed offset to the nearest crossing on its line. It reads the mask, and
// the crossings after and before each segment.
#include "filter/distance/crossings.glsl"

void main() {
  if (IS_SPARE) return;
  int start = SEGMENT * INVOCATION.y;
  float at[SEGMENT], behind[SEGMENT];
  float mask = maskAt(start), before = loadFloat(2, INVOCATION);
  [[unroll]] for (int i = 0; i < SEGMENT; i++) {
    float next = maskAt(start + i + 1);
    at[i] = crossing(start + i, mask, next);
    behind[i] = before - float(start + i);
    before = pick(at[i] < NONE, at[i], before);
    mask = next;
  }
  float after = loadFloat(1, INVOCATION);
  [[unroll]] for (int i = SEGMENT - 1; i >= 0; i--) {
    after = min(after, at[i]);
    float ahead = after - float(start + i);
    // Texels past the line's end land on its last, which is stored after them.
    storeFloat(0, ivec2(INVOCATION.x, min(start + i, lineLength() - 1)), pick(ahead < -behind[i], ahead, behind[i]));
  }
}
