// Finds which column of the offsets has the crossing nearest to a texel. Along a row that column
// never goes back, so it lies between those of the texels on either side: each pass fills in
// eight times as many texels as the one before, and reads each offset about once.
//   MEASURES  defined for the last pass, which stores distances and not columns
// It reads the offsets, whose extent it has, and the columns of the pass before. An invocation's x
// is a row of the offsets, and its y a run of eight texels; columns are stored likewise.
#include "filter/pass.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  int spacing;    // of this pass's texels
  int runs;
  int axis;       // of the canvas, along which the offsets were taken
  float aspect;   // a texel's length along that axis, in its lengths along the other
  float widths;   // in one of those
  float nowhere;  // the distance when the mask never crosses
};

float offsetAt(int column) {
  return loadFloat(0, ivec2(foldedIndex(column, pass.size.x, pass.inverse.x), INVOCATION.x));
}

#ifdef MEASURES
// The squared distance to the piece of contour from a crossing to its neighbour on one side. Where
// the contour is steeper than this, the pass along the other axis follows it.
float toPiece(vec2 crossing, float side, float climb) {
  vec2 piece = vec2(side, climb * aspect);
  float share = -(crossing.x * piece.x + crossing.y * piece.y) * reciprocal(1.0 + piece.y * piece.y);
  vec2 nearest = crossing + pick(both(abs(climb) <= 1.25, share > 1e-6), min(share, 1.0), 0.0) * piece;
  return nearest.x * nearest.x + nearest.y * nearest.y;
}

// The third plane is the mask for the first axis, and that axis's distances for the second.
void finish(int index, int column, float behind, float offset, float ahead) {
  vec2 crossing = vec2(float(column - index), offset * aspect);
  float square = min(toPiece(crossing, -1.0, behind - offset), toPiece(crossing, 1.0, ahead - offset));
  float distance = pick(abs(offset) < 1e8, tame(exactSqrt(square) * widths), nowhere);
  ivec2 texel = swapped(ivec2(INVOCATION.x, index), axis == 1);
  float earlier = loadFloat(2, texel);
  distance = pick(axis == 0, distance, min(distance, abs(earlier)));
  storeFloat(0, texel, pick(pick(axis == 0, earlier > 0.5, earlier < 0.0), exactNegate(distance), distance));
}
#else
void finish(int index, int column, float behind, float offset, float ahead) {
  storeWord(0, ivec2(INVOCATION.x, index), uint(column));
}
#endif

// The first and last columns that may be nearest to this invocation's texels.
ivec2 candidates() {
  int row = INVOCATION.x, run = INVOCATION.y, size = pass.size.x;
  bool wraps = pass.inverse.x > 0.0, isLast = run + 1 == runs;
  // The first pass has one run and no pass before it.
  ivec2 whole = pick(bvec2(wraps), ivec2(-size / 2, size + size / 2), ivec2(0, size - 1));
  int low = int(loadWord(1, pick(bvec2(runs == 1), ivec2(0), ivec2(row, run))));
  int high = int(loadWord(1, pick(bvec2(runs == 1), ivec2(0), ivec2(row, pick(isLast, 0, run + 1)))));
  high = pick(isLast, pick(wraps, high + size, size - 1), high);
  // Rounding may put two that are nearly tied out of order.
  return pick(bvec2(runs == 1), whole, ivec2(min(low, high), max(low, high)));
}

// For each of four texels, the nearest crossing so far: its squared distance, its column, and the
// offsets in that column and on either side. A CPU keeps those faster than it loads them again.
struct Nearest {
  vec4 square;
  ivec4 column;
  vec4 behind, offset, ahead;
};

Nearest nearer(Nearest best, vec4 texels, int column, vec3 offsets) {
  vec4 across = texels - float(column);
  float along = offsets.y * aspect;
  vec4 square = across * across + along * along;
  bvec4 wins = lessThan(square, best.square);
  return Nearest(min(best.square, square), pick(wins, ivec4(column), best.column), pick(wins, offsets.xxxx, best.behind),
                 pick(wins, offsets.yyyy, best.offset), pick(wins, offsets.zzzz, best.ahead));
}

// Without its first texel, and with the first of `next` as its last.
Nearest shifted(Nearest four, Nearest next) {
  return Nearest(four.square, ivec4(four.column.yzw, next.column.x), vec4(four.behind.yzw, next.behind.x),
                 vec4(four.offset.yzw, next.offset.x), vec4(four.ahead.yzw, next.ahead.x));
}

void main() {
  if (IS_SPARE) return;
  int last = (pass.size.x - 1) / spacing;
  ivec4 texels = 8 * INVOCATION.y + ivec4(0, 1, 2, 3);
  vec4 leftAt = vec4(min(texels, last) * spacing), rightAt = vec4(min(texels + 4, last) * spacing);
  ivec2 range = candidates();
  Nearest left = Nearest(vec4(1e37), ivec4(range.x), vec4(0.0), vec4(0.0), vec4(0.0)), right = left;
  vec3 offsets = vec3(0.0, offsetAt(range.x - 1), offsetAt(range.x));
  [[dont_unroll]] for (uint i = 0u; i <= uint(range.y - range.x); i++) {
    int column = range.x + int(i);
    offsets = vec3(offsets.yz, offsetAt(column + 1));
    left = nearer(left, leftAt, column, offsets);
    right = nearer(right, rightAt, column, offsets);
  }
  [[dont_unroll]] for (int i = 0; i < 8; i++) {
    finish(min(texels.x + i, last), left.column.x, left.behind.x, left.offset.x, left.ahead.x);
    left = shifted(left, right);
    right = shifted(right, right);
  }
}
