// Finds the range of the original and of the eroded height, which it reads. It writes three ranks
// in a row: the least of both, and the complements of the greatest of each.
#include "filter/erosion/cells.glsl"

layout(push_constant) uniform Arguments { Pass pass; };

void keepLeast(int place, uint rank) {
  when (rank < reloadWord(0, ivec2(place, 0))) imageAtomicMin(writtenRasters[0], ivec2(place, 0), rank);
}

void main() {
  if (IS_SPARE) return;
  uint original = rankOf(loadFloat(0, INVOCATION)), eroded = rankOf(loadFloat(1, INVOCATION));
  keepLeast(0, min(original, eroded));
  keepLeast(1, ~original);
  keepLeast(2, ~eroded);
}
