// Fits a line of colours to part of a BC7 block: a subset of its texels, or some of their channels.
// It starts from the principal axis, and then takes turns to round the two ends, to give each texel
// its nearest step, and to solve for the ends that suit those steps best.
#include "compress/axis.glsl"

// The lowest bit of an end, the p-bit, may be one for all its channels or for both ends.
const int NO_P_BIT = 0, P_BIT_AN_END = 1, P_BIT_A_LINE = 2;

const int FIT_ROUNDS = 5;

struct Part {
  int members;     // a bit for each texel
  ivec4 channels;  // all ones for each that counts
  int bits;        // of an end's channel, with the p-bit
  int pBits;
  int forcedP;  // the p-bit that keeps an alpha of 0 or 255 exact; -1 if it is free
  int steps;    // 3, 7 or 15
};

struct Line {
  ivec4 first, last;  // the ends' codes, with the p-bit
  ivec2 indices;      // four bits for each texel
  int error;          // the sum of squares
};

const Line NO_LINE = Line(ivec4(0), ivec4(0), ivec2(0), 0);

Line pickLine(bool condition, Line a, Line b) {
  return Line(pick(bvec4(condition), a.first, b.first), pick(bvec4(condition), a.last, b.last),
      pick(bvec2(condition), a.indices, b.indices), pick(condition, a.error, b.error));
}

// All ones if a texel is among the members.
int isMember(int members, int texel) { return members << 31 - texel >> 31; }

// The 8-bit colour of an end's code.
ivec4 decoded(ivec4 code, Part part) { return (code << 8 - part.bits | code >> 2 * part.bits - 8) & part.channels; }

// The code with a p-bit that is nearest to a colour in sixteenths.
ivec4 encoded(ivec4 colour, int p, Part part) {
  int largest = (1 << part.bits) - 1, low = min(part.pBits, 1);
  ivec4 scaled = clamp(colour, 0, 16 * 255) * (largest * 257) >> 12;
  return clamp(scaled - 256 * p + (128 << low) >> 8 + low, 0, largest >> low) << low | p;
}

// The best codes for two ends in sixteenths. The steps between the ends feel the errors of both, so
// the last end leans against the error of the first. That also makes a flat block exact.
Line rounded(ivec4 first, ivec4 last, Part part) {
  Line best = Line(ivec4(0), ivec4(0), ivec2(0), 1 << 30);
  [[unroll]] for (int choice = 0; choice < 4; choice++) {
    ivec2 p = ivec2(choice & 1, choice >> 1) & min(part.pBits, 1);
    p.y = pick(part.pBits == P_BIT_A_LINE, p.x, p.y);
    p = pick(bvec2(part.forcedP >= 0), ivec2(part.forcedP), p);
    ivec4 firstCode = encoded(first, p.x, part), firstMiss = 16 * decoded(firstCode, part) - first;
    ivec4 lastCode = encoded(last - (9 * firstMiss >> 4), p.y, part), lastMiss = 16 * decoded(lastCode, part) - last;
    int error = dotted(firstMiss, firstMiss + lastMiss) + dotted(lastMiss, lastMiss);
    best = pickLine(error < best.error, Line(firstCode, lastCode, ivec2(0), error), best);
  }
  return best;
}

// The ends, in sixteenths, of the stretch of an axis that the members cover.
void extent(ivec4 colours[16], int members, ivec4 mean, ivec4 axis, out ivec4 first, out ivec4 last) {
  int middle = dotted(mean, axis) >> 4;
  ivec2 reach = ivec2(0);
  EACH_TEXEL(i) {
    int along = dotted(colours[i], axis) - middle & isMember(members, i);
    reach = ivec2(min(reach.x, along), max(reach.y, along));
  }
  reach = (reach << 10) / max(dotted(axis, axis) >> 4, 1 << 14);
  first = clamp(mean + (axis * reach.x >> 10), 0, 16 * 255);
  last = clamp(mean + (axis * reach.y >> 10), 0, 16 * 255);
}

// The sums over texels that least squares needs. A weight runs from 0 at the first end to 64.
struct Weights {
  int sum, squares;
  ivec4 colours;
};

// Gives each member its nearest step, and measures the error as a decoder would leave it.
Weights assign(ivec4 colours[16], Part part, int perStep, inout Line line) {
  ivec4 start = decoded(line.first, part), span = decoded(line.last, part) - start;
  int square = dotted(span, span), scale = (part.steps << 26) / max(square, 1), origin = dotted(start, span);
  Weights weights = Weights(0, 0, ivec4(0));
  line.error = 0;
  EACH_TEXEL(i) {
    int member = isMember(part.members, i);
    int below = min(clamp(dotted(colours[i], span) - origin, 0, square) * scale >> 26, part.steps - 1);
    // Decoded colours are rounded, so the step that is nearer along the line may be the worse one.
    ivec2 around = ivec2(below, below + 1) * perStep + 512 >> 10;
    ivec4 offset = 64 * (start - colours[i]) + 32, low = offset + span * around.x >> 6, high = offset + span * around.y >> 6;
    ivec2 errors = ivec2(dotted(low, low), dotted(high, high));
    int index = below + int(errors.y < errors.x) & member, weight = pick(errors.y < errors.x, around.y, around.x) & member;
    line.error += min(errors.x, errors.y) & member;
    line.indices[i >> 3] |= index << 4 * (i & 7);
    weights = Weights(weights.sum + weight, weights.squares + weight * weight, weights.colours + weight * colours[i]);
  }
  return weights;
}

Line fit(ivec4 texels[16], Part part) {
  ivec4 colours[16], sum = ivec4(0), first, last;
  EACH_TEXEL(i) {
    colours[i] = texels[i] & part.channels & isMember(part.members, i);
    sum += colours[i];
  }
  int count = bitCount(part.members), perMember = 65536 / count, perStep = 65536 / part.steps, perNudge = 3840 / (part.steps + 2);
  ivec4 mean = sum * perMember + 2048 >> 12;
  extent(colours, part.members, mean, principalAxis(shrunk(spreadOf(colours, sum, count))), first, last);
  Line best = Line(ivec4(0), ivec4(0), ivec2(0), 1 << 30);
  [[dont_unroll]] for (int round = 0; round < FIT_ROUNDS; round++) {
    Line line = rounded(first, last, part);
    Weights weights = assign(colours, part, perStep, line);
    best = pickLine(line.error < best.error, line, best);
    int spread = count * weights.squares - weights.sum * weights.sum;
    ivec4 span = clamp((count * weights.colours - weights.sum * sum << 10) / max(spread, 1), -16 * 255, 16 * 255);
    first = mean - (span * (weights.sum * perMember >> 10) + 2048 >> 12);
    last = first + span;
    // The rounds soon settle where they began. Moving an end out, by most of a step and half a level,
    // finds better lines.
    ivec4 nudge = (span * perNudge >> 12) + clamp(span, -8, 8);
    first = clamp(first - (nudge & -int(round == 0)), 0, 16 * 255);
    last = clamp(last + (nudge & -int(round == 2)), 0, 16 * 255);
  }
  return best;
}
