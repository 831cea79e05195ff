// Finds each closed basin's lowest saddle: the step out of it, to another basin or over an open
// edge, whose higher end is least. A step's name is a cell and a direction, the same from both
// ends, and breaks ties. Stage 0 finds the saddle's height, and stage 1 its name.
// It reads the height and the basins. At each basin's pit it writes that rank, and that name.
#include "filter/erosion/cells.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  uint stage;
};

void main() {
  if (IS_SPARE) return;
  ivec2 cell = INVOCATION;
  uint basin = loadWord(1, cell), own = rankOf(loadFloat(0, cell));
  ivec2 pit = pick(bvec2(basin == DRAINED), cell, cellAt(basin));
  // A cell above the lowest saddle that is known cannot be one. Any value read here gives one result.
  uint known = reloadWord(0, pit);
  uvec2 lowest = uvec2(0xFFFFFFFFu);
  [[dont_unroll]] for (uint direction = pick(either(basin == DRAINED, own > known), 8u, 0u); direction < 8u; direction++) {
    bool outside = isOutside(cell + stepOf(direction));
    ivec2 neighbour = pick(bvec2(outside), cell, folded(cell + stepOf(direction)));
    uint name = pick(either(outside, direction < 4u), pointerTo(cell) << 3 | direction, pointerTo(neighbour) << 3 | direction - 4u);
    uvec2 saddle = uvec2(max(own, rankOf(loadFloat(0, neighbour))), name);
    bool lower = either(saddle.x < lowest.x, both(saddle.x == lowest.x, saddle.y < lowest.y));
    lowest = pick(bvec2(both(lower, either(outside, loadWord(1, neighbour) != basin))), saddle, lowest);
  }
  when (both(stage == 0u, lowest.x < known)) imageAtomicMin(writtenRasters[0], pit, lowest.x);
  when (both(stage == 0u, basin == pointerTo(cell))) storeWord(1, cell, 0xFFFFFFFFu);
  when (both(stage == 1u, both(lowest.x == known, basin != DRAINED))) imageAtomicMin(writtenRasters[1], pit, lowest.y);
}
