// Carries two things downstream: the drained area, and the height to which a river must cut so
// that everything above it can run off. Before a pass each cell has these from the `stride` cells
// above it on every branch, and after it from four times as many. Both are integers, so the order
// in which they arrive does not matter.
// It reads the pointer `stride` cells down (to the cell itself if the river ends sooner), and the
// cut: a height in the first pass, and then a rank. It writes the next pointer, empties the area,
// and adds to the next area and the next cut.
#include "filter/erosion/cells.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  uint stride;
  float fall;  // of a cut over that many cells
};

void main() {
  if (IS_SPARE) return;
  ivec2 at = INVOCATION;
  uint area = reloadWord(1, at), word = loadWord(1, at);
  float cut = pick(stride == 1u, uintBitsToFloat(word), heightOfRank(word));
  storeWord(1, at, 0u);
  bool goesOn = true;
  [[dont_unroll]] for (uint i = 0u; both(i < 4u, goesOn); i++) {
    imageAtomicAdd(writtenRasters[2], at, area);
    when (rankOf(cut) < reloadWord(3, at)) imageAtomicMin(writtenRasters[3], at, rankOf(cut));
    cut = tame(cut - fall);
    ivec2 next = cellAt(loadWord(0, at));
    goesOn = next != at;
    at = next;
  }
  storeWord(0, INVOCATION, pointerTo(pick(bvec2(goesOn), at, INVOCATION)));
}
