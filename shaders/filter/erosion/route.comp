// Gives each cell its receiver: a lower neighbour, the steepest but for some chance, which keeps
// rivers off the grid's eight directions. An outlet or a pit is its own receiver.
// It reads the height and the rank of the lowest cell. It writes the receiver, the first pointer
// on the way to the cell's basin, and an empty minimum for saddles.comp.
#include "filter/erosion/cells.glsl"
#include "filter/keys.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  float sea;
  float chance;  // the share of a slope that may go uncounted
  uint seed;
};

void main() {
  if (IS_SPARE) return;
  ivec2 cell = INVOCATION, receiver = cell;
  float height = loadFloat(0, cell), steepest = 0.0;
  uint random = keyOf(cell) ^ seed;
  bool leaves = false;
  [[dont_unroll]] for (uint direction = 0u; direction < 8u; direction++) {
    // Past an open edge the ground goes on as it came.
    ivec2 step = stepOf(direction), neighbour = cell + step;
    bool outside = isOutside(neighbour);
    float fall = height - loadFloat(0, folded(pick(bvec2(outside), cell - step, neighbour)));
    random = (random ^ random >> 15) * 0x2C1B3C6Du + 0x9E3779B1u;
    float weight = pick((direction & 1u) == 0u, 1.0, pick(outside, 0.0, 0.707106781));
    float slope = pick(outside, -fall, fall) * (weight * (1.0 - chance * (float(int(random >> 24)) * 0.00390625)));
    bool steeper = slope > steepest;
    receiver = pick(bvec2(steeper), folded(neighbour), receiver);
    leaves = pick(steeper, outside, leaves);
    steepest = max(steepest, slope);
  }
  bool closed = both(pass.inverse.x > 0.0, pass.inverse.y > 0.0);
  bool outlet = either(either(leaves, height < sea), both(closed, rankOf(height) == loadWord(1, ivec2(0))));
  storeWord(0, cell, pointerTo(pick(bvec2(outlet), cell, receiver)));
  storeWord(1, cell, pick(outlet, DRAINED, pointerTo(receiver)));
  storeWord(2, cell, 0xFFFFFFFFu);
}
