// The triangle around a point, on the 2D lattice that tiles (Gustavson and McEwan): base 1 and
// height 1, with odd rows of points half a cell to the left. The period of y must be even.
#include "noise/lattice.glsl"

// One component a corner.
struct Triangle {
  uvec3 hashes;
  vec3 across, down;  // from the corner to the point
  vec3 room;          // r^2 - down^2; r^2 is 0.8, the square of the least altitude
};

// The term of the column after `index`, from that of `index`.
uint nextTerm(Axis x, uint index, uint own) {
  return pick(both(WRAPS != 0, index == x.count - 1u), x.key, own + STRIDES[0]);
}

Triangle triangleAt(Axis x, Axis y) {
  // The point's rhombus starts at column `top` of its own row, and at `bottom` of the next.
  float skewed = x.at + y.shear;
  float along = skewed - floor(skewed);
  uint bottom = indexOf(x, floor(skewed));
  uint top = wrapped(bottom + y.odd, x.count);
  uint bottomTerm = term(x.key, bottom, 0);
  uint topTerm = WRAPS != 0 ? term(x.key, top, 0) : bottomTerm + y.odd * STRIDES[0];
  float dx = along - 0.5 * y.offset;
  bool upper = along > y.offset;
  return Triangle(
      uvec3(pointHash(topTerm ^ y.low), pointHash(nextTerm(x, bottom, bottomTerm) ^ y.high),
          pointHash(pick(upper, nextTerm(x, top, topTerm) ^ y.low, bottomTerm ^ y.high))),
      vec3(dx, dx - 0.5, dx + pick(upper, -1.0, 0.5)),
      vec3(y.rise, pick(upper, y.rise.x, y.rise.y)),
      vec3(y.room, pick(upper, y.room.x, y.room.y)));
}
