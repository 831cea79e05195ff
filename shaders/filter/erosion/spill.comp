// Lets each closed basin spill over its lowest saddle, by turning round the receivers from there
// down to its pit. Of two that chose the same saddle only one spills. This is a round of Boruvka's
// algorithm (as in Jain et al., "FastFlow", 2024).
// It reads the basins and their saddles' names. It writes pointers towards the merged basins, the
// receivers, and an empty minimum for the next round.
#include "filter/erosion/cells.glsl"

layout(push_constant) uniform Arguments { Pass pass; };

// A longer way is cut short, which leaves its lower part closed.
const uint LONGEST_WAY = 50000u;

void main() {
  if (IS_SPARE) return;
  ivec2 cell = INVOCATION;
  uint basin = loadWord(0, cell), saddle = loadWord(1, cell), merged = basin;
  when (both(basin == pointerTo(cell), saddle != 0xFFFFFFFFu)) {
    ivec2 near = cellAt(saddle >> 3), far = near + stepOf(saddle & 7u);
    bool outside = isOutside(far);
    ivec4 ends = ivec4(near, pick(bvec2(outside), near, folded(far)));
    ends = pick(bvec4(loadWord(0, near) == basin), ends, ends.zwxy);
    uint other = pick(outside, DRAINED, loadWord(0, ends.zw));
    bool stays = both(other < basin, loadWord(1, pick(bvec2(other == DRAINED), cell, cellAt(other))) == saddle);
    merged = pick(stays, basin, other);
    uint at = pointerTo(ends.xy), onward = pointerTo(ends.zw);
    [[dont_unroll]] for (uint left = pick(stays, 0u, LONGEST_WAY); left > 0u; left--) {
      uint below = reloadWord(1, cellAt(at));
      storeWord(1, cellAt(at), onward);
      left = pick(below == at, 1u, left);
      onward = at;
      at = below;
    }
    storeWord(2, cell, 0xFFFFFFFFu);
  }
  storeWord(0, cell, merged);
}
