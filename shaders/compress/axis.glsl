// The direction in which a set of colours spreads most, in fixed point.
#include "compress/block.glsl"

int dotted(ivec4 a, ivec4 b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }

// x is 0 or more. The place of its highest bit; 0 for 0.
int highestBit(int x) { return int(findMSB(uint(x) | 1u)); }

// The covariance of some colours, times the square of their count. Each member is a row.
struct Spread {
  ivec4 r, g, b, a;
};

ivec4 diagonal(Spread s) { return ivec4(s.r.r, s.g.g, s.b.b, s.a.a); }
int trace(Spread s) { return dotted(diagonal(s), ivec4(1)); }
ivec4 times(Spread s, ivec4 v) { return s.r * v.r + s.g * v.g + s.b * v.b + s.a * v.a; }

// Of `count` colours with this sum; the others in the array are zero.
Spread spreadOf(ivec4 colours[16], ivec4 sum, int count) {
  Spread s = Spread(ivec4(0), ivec4(0), ivec4(0), ivec4(0));
  EACH_TEXEL(i) {
    ivec4 c = colours[i];
    s = Spread(s.r + c * c.r, s.g + c * c.g, s.b + c * c.b, s.a + c * c.a);
  }
  return Spread(count * s.r - sum * sum.r, count * s.g - sum * sum.g, count * s.b - sum * sum.b, count * s.a - sum * sum.a);
}

// The same shape with a trace below 2^14, as large as may be. The trace was below 2^25.
Spread shrunk(Spread s) {
  int shift = max(highestBit(trace(s)) - 7, 0);
  return Spread(s.r << 6 >> shift, s.g << 6 >> shift, s.b << 6 >> shift, s.a << 6 >> shift);
}

// The same direction with its largest component in 512..1024, unless it is zero. |v| < 2^25.
ivec4 rescaled(ivec4 v) {
  int shift = highestBit(abs(v.x) | abs(v.y) | abs(v.z) | abs(v.w)) - 9;
  return v << max(-shift, 0) >> max(shift, 0);
}

// The principal axis of a shrunk spread, by power iteration from the channel that spreads most.
ivec4 principalAxis(Spread s) {
  ivec4 own = diagonal(s);
  ivec4 axis = pick(bvec4(max(own.r, own.g) >= max(own.b, own.a)),
      pick(bvec4(own.r >= own.g), s.r, s.g), pick(bvec4(own.b >= own.a), s.b, s.a));
  [[unroll]] for (int turn = 0; turn < 2; turn++) axis = times(s, rescaled(axis));
  return rescaled(axis);
}

// How much of a shrunk spread's trace lies along an axis.
int spreadAlong(Spread s, ivec4 axis) { return dotted(axis, times(s, axis) >> 10) / max(dotted(axis, axis) >> 10, 1); }

// An axis at a length of 1024, to within 1%. Heron's method gives the root.
ivec4 unitAxis(ivec4 axis) {
  int square = dotted(axis, axis), root = 512 + (square >> 11);
  [[unroll]] for (int turn = 0; turn < 2; turn++) root = root + square / root >> 1;
  return axis * ((1 << 20) / root) >> 10;
}
