// BC7. Each block tries a few modes and keeps the one with the least squared error in R, G, B and A.
// One loop fits every line of every mode, so the shader stays small and its lanes stay together.
// A block that is all opaque or all clear stays so, and one of a single colour is exact.
//   OPAQUE  defined if the output has no alpha. It changes no block, and spares a quarter of the work.
#include "compress/bc7_modes.glsl"

// The modes that are tried, from the lowest digit up. The last trial takes the runner-up partition.
const int OPAQUE_MODES = 0x13156, ALPHA_MODES = 0x77456, TRIALS = 5;

// A scalar is grey, and a pair has no blue. Both are opaque.
ivec4 colourOf(uint word) {
  ivec4 bytes = ivec4(uvec4(word) >> uvec4(0u, 8u, 16u, 24u) & 255u);
  return pick(bvec4(texelBytes == 4u), bytes, pick(bvec4(texelBytes == 1u), ivec4(bytes.rrr, 255), ivec4(bytes.rg, 0, 255)));
}

// Without alpha, the compiler drops that channel's arithmetic, and its ends are simply the greatest.
Line fitColours(ivec4 texels[16], Part part) {
#ifdef OPAQUE
  part.channels.a = 0;
  Line line = fit(texels, part);
  line.first.a = line.last.a = (1 << part.bits) - 1;
  return line;
#else
  return fit(texels, part);
#endif
}

Choice trialAt(int trial, Splits splits, bool opaque) {
  int mode = digit(pick(opaque, OPAQUE_MODES, ALPHA_MODES), trial);
  int partitionIndex = pick(trial == TRIALS - 1, splits.runnerUp, pick(mode == 1, splits.finePartition, splits.coarsePartition));
  return Choice(mode, partitionIndex, splits.loneChannel, int(both(mode == 4, !splits.loneIsWider)));
}

void main() {
  uint words[16];
  loadBlock(words);
  ivec4 texels[16];
  ivec2 alpha = ivec2(255, 0);
  EACH_TEXEL(i) {
    texels[i] = colourOf(words[i]);
#ifdef OPAQUE
    texels[i].a = 255;
#endif
    alpha = ivec2(min(alpha.x, texels[i].a), max(alpha.y, texels[i].a));
  }
  Splits splits = bestSplits(texels);
  Line bestA = NO_LINE, bestB = NO_LINE;
  int bestTrial = 0, bestError = 1 << 30;
  [[dont_unroll]] for (int trial = 0; both(trial < TRIALS, bestError > 0); trial++) {
    Choice choice = trialAt(trial, splits, alpha.x == 255);
    Line a = NO_LINE, b = NO_LINE;
    [[dont_unroll]] for (int line = int(choice.mode != 6); line >= 0; line--) {
      b = a;
      a = fitColours(texels, partOf(choice, line, alpha));
    }
    bool better = a.error + b.error < bestError;
    bestA = pickLine(better, a, bestA);
    bestB = pickLine(better, b, bestB);
    bestTrial = pick(better, trial, bestTrial);
    bestError = min(bestError, a.error + b.error);
  }
  uvec4 block = packed(trialAt(bestTrial, splits, alpha.x == 255), bestA, bestB);
  when (hasBlock()) workQuads[target + ownBlock()] = block;
}
