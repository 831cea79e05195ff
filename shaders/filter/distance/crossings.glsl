// Where a mask crosses 0.5 along the lines of one axis. An invocation takes a segment of a line.
// Its x is the line and its y the segment, and the planes that it writes are laid out likewise.
#include "filter/pass.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  int axis;
};

const int SEGMENT = 16;

// Stands for no crossing: before all others if negative, and after them if positive.
const float NONE = 1e9;

int lineLength() { return swapped(pass.size, axis == 1).x; }
bool lineWraps() { return swapped(pass.inverse, axis == 1).x > 0.0; }

// Past the line's end this is the texel that follows its last.
float maskAt(int along) {
  int index = pick(along < lineLength(), along, pick(lineWraps(), 0, lineLength() - 1));
  return loadFloat(0, swapped(ivec2(index, INVOCATION.x), axis == 1));
}

// The crossing between a texel and the next, to 1/512 of a texel, or NONE.
float crossing(int along, float mask, float next) {
  float share = floor((0.5 - mask) * reciprocal(tame(next - mask)) * 512.0 + 0.5) * (1.0 / 512.0);
  return pick(both((mask > 0.5) != (next > 0.5), along < lineLength()), float(along) + share, NONE);
}
