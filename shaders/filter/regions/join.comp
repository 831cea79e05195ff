// Joins each run to those that touch it from the left and from above, or, once that is done, points
// each run straight at its root. A parent's key is below its child's, so in whatever order runs
// are joined, an island's root is its run of least key (after Komura, 2015).
#include "filter/regions/runs.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  uint flattens;
};

// A stale parent is still in the same island, so this may read one.
uint rootAbove(uint key) {
  uint child = ~key;
  [[dont_unroll]] while (key != child) {
    child = key;
    key = reloadWord(0, texelOfKey(key));
  }
  return key;
}

void join(ivec2 run, ivec2 other) {
  uint a = keyOf(run), b = keyOf(other);
  [[dont_unroll]] while (a != b) {
    a = rootAbove(a);
    b = rootAbove(b);
    uint child = max(a, b);
    b = min(a, b);
    // If another invocation gave the child a parent first, that parent is joined next.
    uint parent = imageAtomicMin(writtenRasters[0], texelOfKey(child), b);
    a = pick(parent == child, b, parent);
  }
}

void main() {
  if (IS_SPARE) return;
  ivec2 word = INVOCATION;
  uint bits = loadWord(0, word);
  // At an open edge these fold back onto the run itself.
  ivec2 left = folded(ivec2(32 * word.x - 1, word.y)), leftWord = ivec2(left.x >> 5, left.y);
  ivec2 upperWord = ivec2(word.x, folded(ivec2(0, word.y - 1)).y);
  uint leftBits = loadWord(0, leftWord), upperBits = loadWord(0, upperWord);
  uint joining = pick(flattens == 0u, bits, 0u);
  when ((joining & leftBits >> (left.x & 31) & 1u) != 0u) {
    join(runOf(word, bits, 0), runOf(leftWord, leftBits, left.x & 31));
  }
  FOR_EACH_BIT(runStarts(joining & upperBits)) join(runOf(word, bits, bit), runOf(upperWord, upperBits, bit));
  FOR_EACH_BIT(runStarts(bits & ~joining)) {
    ivec2 run = runOf(word, bits, bit);
    storeWord(0, run, rootAbove(keyOf(run)));
  }
}
