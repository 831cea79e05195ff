// BC4, as the Khronos Data Format specification has it under RGTC. BC5 is two such blocks, so the
// dispatch's y is the channel.
//
// A block has two 8-bit ends and a 3-bit index for each texel. With the greater end first there are
// 7 steps between them; otherwise there are 5, and two indices stand for 0 and 255. Both forms are
// searched, around the block's own range.
#include "compress/block.glsl"

int values[16];

struct Ramp {
  int low, high, steps;
  int error;
};

// Values have 4 bits of fraction here.
const int ONE = 16;

// GPUs decode a step with its fraction, and most programs drop that. Steps are judged at a point
// between the two, this many eighths of the way to the whole number, so that a block suits both.
const int TOWARDS_WHOLE = 7;

// The step of a ramp that is nearest to a value, and how far away it is.
// perStep and perValue are a step's size and its reciprocal, with 16 bits of fraction.
ivec2 nearestStep(int value, Ramp ramp, int perStep, int perValue) {
  int above = clamp(ONE * (value - ramp.low) + 3 * TOWARDS_WHOLE / 4, 0, ONE * (ramp.high - ramp.low));
  int step = above * perValue + ONE * 32768 >> 20;
  int exact = ONE * ramp.low + (step * perStep >> 12);
  return ivec2(step, abs(ONE * value - exact + ((exact & ONE - 1) * TOWARDS_WHOLE >> 3)));
}

int perStepOf(Ramp ramp) { return ((ramp.high - ramp.low << 16) + ramp.steps - 1) / ramp.steps; }
int perValueOf(Ramp ramp) { return (ramp.steps << 16) / max(ramp.high - ramp.low, 1); }

// How far a value is from 0 or 255, if the ramp has those.
int toExtreme(int value, Ramp ramp) { return ONE * min(value, 255 - value) + pick(ramp.steps == 5, 0, 1 << 13); }

Ramp judged(int low, int high, int steps) {
  Ramp ramp = Ramp(clamp(low, 0, 254), 0, steps, 0);
  ramp.high = clamp(high, ramp.low + 1, 255);
  int perStep = perStepOf(ramp), perValue = perValueOf(ramp);
  EACH_TEXEL(i) {
    int miss = min(nearestStep(values[i], ramp, perStep, perValue).y, toExtreme(values[i], ramp));
    ramp.error += miss * miss;
  }
  return ramp;
}

Ramp better(Ramp a, Ramp b) {
  ivec4 best = pick(bvec4(b.error < a.error), ivec4(b.low, b.high, b.steps, b.error), ivec4(a.low, a.high, a.steps, a.error));
  return Ramp(best.x, best.y, best.z, best.w);
}

// The least and the greatest value that a ramp must reach. One of 5 steps need not reach 0 or 255.
ivec2 rangeFor(int steps) {
  ivec2 range = ivec2(255, 0);
  EACH_TEXEL(i) {
    bool served = both(steps == 5, min(values[i], 255 - values[i]) == 0);
    range = pick(bvec2(served), range, ivec2(min(range.x, values[i]), max(range.y, values[i])));
  }
  return range;
}

// Tries a square of ends around the range, and then a finer one around the best of those.
Ramp bestRamp(int steps) {
  ivec2 range = rangeFor(steps);
  // A narrow range is held exactly by steps of 1.
  int low = min(range.x, 255 - steps), high = max(range.y, low + steps);
  int stride = 1 + (high - low) / 48, side = 9;
  Ramp best = Ramp(low, high, steps, 1 << 30);
  for (int round = 0; round < 2; round++) {
    ivec2 corner = ivec2(best.low, best.high) - side / 2 * stride;
    for (int y = 0; y < side; y++) {
      for (int x = 0; both(x < side, best.error > 0); x++) {
        best = better(best, judged(corner.x + x * stride, corner.y + y * stride, steps));
      }
    }
    stride = 1;
    side = 3;
  }
  return best;
}

uvec2 packed(Ramp ramp) {
  bool falls = ramp.steps == 7;
  uvec4 block = uvec4(0u);
  put(block, pick(falls, ramp.high, ramp.low), 8);
  put(block, pick(falls, ramp.low, ramp.high), 8);
  int perStep = perStepOf(ramp), perValue = perValueOf(ramp);
  EACH_TEXEL(i) {
    ivec2 nearest = nearestStep(values[i], ramp, perStep, perValue);
    // Indices 0 and 1 are the ends, and those from 2 on lie between them.
    int step = pick(falls, 7 - nearest.x, nearest.x);
    int index = pick(step == ramp.steps, 1, step + min(step, 1));
    put(block, pick(toExtreme(values[i], ramp) < nearest.y, 6 + values[i] / 128, index), 3);
  }
  return block.zw;
}

void main() {
  uint words[16], channel = gl_WorkGroupID.y;
  loadBlock(words);
  EACH_TEXEL(i) values[i] = pick(channel < texelBytes, int(words[i] >> 8u * channel & 255u), 0);
  Ramp best = Ramp(0, 0, 0, 1 << 30);
  for (int steps = 7; both(steps >= 5, best.error > 0); steps -= 2) best = better(best, bestRamp(steps));
  when (hasBlock()) workPairs[2u * target + ownBlock() * gl_NumWorkGroups.y + channel] = packed(best);
}
