// Estimates how a BC7 block is best split between two lines: by its texels, in one of the format's
// 64 partitions, or by its channels. Only the winners are then fitted.
#include "compress/axis.glsl"

// A partition: a bit for each texel of its second subset, that subset's anchor, and 65536 over the
// count of each subset. BlockEncoder.java fills the table.
#define partitionAt(index) ivec4(tableRows[index])

struct Splits {
  int finePartition;    // for lines of 7 steps
  int runnerUp;         // likewise
  int coarsePartition;  // for lines of 3 steps
  int loneChannel;      // the one that most needs indices of its own
  bool loneIsWider;     // whether it spreads more than the other three
};

// Each texel's place in the plane where the block spreads most. Its squares sum to less than 2^16.
void flatten(ivec4 texels[16], ivec4 sum, Spread spread, out ivec2 points[16]) {
  int shift = max(highestBit(trace(spread)) - 2 >> 1, 0);
  ivec4 along = unitAxis(principalAxis(shrunk(spread))), rest[16];
  EACH_TEXEL(i) {
    ivec4 centred = 16 * texels[i] - sum << 4 >> shift;
    points[i].x = dotted(centred, along) + 512 >> 10;
    rest[i] = centred - (along * points[i].x + 512 >> 10);
  }
  ivec4 across = unitAxis(principalAxis(shrunk(spreadOf(rest, ivec4(0), 1))));
  EACH_TEXEL(i) points[i].y = dotted(rest[i], across) + 512 >> 10;
}

// How far some points spread off their best line, and in all. `squares` sums xx, yy and xy.
ivec2 misfit(ivec2 sum, ivec3 squares, int perMember) {
  ivec3 spread = squares - ((sum * perMember >> 8).xyx * sum.xyy >> 8);
  int total = max(spread.x + spread.y, 1);
  // The smaller eigenvalue is nearly the determinant over the trace.
  return ivec2(max(spread.x * spread.y - spread.z * spread.z, 0) / total, total);
}

// The best two partitions for fine steps, and the best for coarse ones. Coarse steps lose more of
// the spread along a line.
ivec3 bestPartitions(ivec2 points[16]) {
  ivec2 allSum = ivec2(0);
  ivec3 products[16], allSquares = ivec3(0), best = ivec3(1 << 30);
  EACH_TEXEL(i) {
    products[i] = points[i].xyx * points[i].xyy;
    allSum += points[i];
    allSquares += products[i];
  }
  [[dont_unroll]] for (int index = 0; index < 64; index++) {
    ivec4 split = partitionAt(index);
    ivec2 sum = ivec2(0);
    ivec3 squares = ivec3(0);
    // The first texel is never in the second subset.
    [[unroll]] for (int i = 1; i < 16; i++) {
      int member = split.x << 31 - i >> 31;
      sum += points[i] & member;
      squares += products[i] & member;
    }
    ivec2 spread = misfit(allSum - sum, allSquares - squares, split.z) + misfit(sum, squares, split.w);
    ivec2 ranked = 64 * spread.x + ivec2(1, 5) * spread.y << 6 | index;
    best = ivec3(min(best.x, ranked.x), min(best.y, max(best.x, ranked.x)), min(best.z, ranked.y));
  }
  return best & 63;
}

// The channel that, with one line through the others, holds most of a shrunk spread; and whether it
// spreads more than that line. Alpha wins a tie.
ivec2 bestLoneChannel(Spread s) {
  int best = 0;
  [[dont_unroll]] for (int channel = 0; channel < 4; channel++) {
    ivec4 kept = -ivec4(notEqual(ivec4(0, 1, 2, 3), ivec4(channel)));
    Spread others = Spread(s.r & kept & kept.r, s.g & kept & kept.g, s.b & kept & kept.b, s.a & kept & kept.a);
    int lone = trace(s) - trace(others), line = spreadAlong(others, principalAxis(others));
    best = max(best, lone + line << 3 | channel << 1 | int(lone > line));
  }
  return ivec2(best >> 1 & 3, best & 1);
}

Splits bestSplits(ivec4 texels[16]) {
  ivec4 sum = ivec4(0);
  EACH_TEXEL(i) sum += texels[i];
  Spread spread = spreadOf(texels, sum, 16);
  ivec2 points[16], lone = bestLoneChannel(shrunk(spread));
  flatten(texels, sum, spread, points);
  ivec3 partitions = bestPartitions(points);
  return Splits(partitions.x, partitions.y, partitions.z, lone.x, lone.y == 1);
}
