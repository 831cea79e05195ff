// Adds each run to the tallies at its root, along one axis. It reads the bits and the parents, and
// writes the counts of texels, the spans, and the low and high words of the sums of indices.
#include "filter/regions/runs.glsl"
#include "filter/regions/spans.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  int axis;
  int stage;  // 0 clears the tallies, 1 counts and spans, and 2 sums
};

void main() {
  if (IS_SPARE) return;
  uint bits = loadWord(0, INVOCATION);
  int size = swapped(pass.size, axis == 1).x;
  FOR_EACH_BIT(runStarts(bits)) {
    ivec2 run = runOf(INVOCATION, bits, bit), root = texelOfKey(loadWord(1, run));
    int length = runLength(bits, bit);
    int first = swapped(run, axis == 1).x, last = pick(axis == 0, first + length - 1, first);
    when (both(stage == 0, run == root)) {
      storeWord(0, root, 0u);
      storeWord(1, root, 0u);
      storeWord(2, root, 0u);
      storeWord(3, root, 0u);
    }
    when (stage == 1) {
      imageAtomicAdd(writtenRasters[0], root, uint(length));
      imageAtomicOr(writtenRasters[1], root, (2u << spanBit(last, size)) - (1u << spanBit(first, size)));
    }
    when (stage == 2) {
      int cut = cutOf(reloadWord(1, root), size, swapped(pass.inverse, axis == 1).x);
      uint sum = uint(length * (first + last + pick(first < cut, 2 * size, 0)) / 2);
      uint before = imageAtomicAdd(writtenRasters[2], root, sum);
      when (before + sum < before) imageAtomicAdd(writtenRasters[3], root, 1u);
    }
  }
}
