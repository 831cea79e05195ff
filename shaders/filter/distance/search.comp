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
void finish(int index, int column) {
  float offset = offsetAt(column);
  vec2 crossing = vec2(float(column - index), offset * aspect);
  float square = min(toPiece(crossing, -1.0, offsetAt(column - 1) - offset), toPiece(crossing, 1.0, offsetAt(column + 1) - offset));
  float distance = pick(abs(offset) < 1e8, tame(exactSqrt(square) * widths), nowhere);
  ivec2 texel = swapped(ivec2(INVOCATION.x, index), axis == 1);
  float earlier = loadFloat(2, texel);
  distance = pick(axis == 0, distance, min(distance, abs(earlier)));
  storeFloat(0, texel, pick(pick(axis == 0, earlier > 0.5, earlier < 0.0), exactNegate(distance), distance));
}
#else
void finish(int index, int column) { storeWord(0, ivec2(INVOCATION.x, index), uint(column)); }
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

void main() {
  if (IS_SPARE) return;
  int last = (pass.size.x - 1) / spacing;
  ivec4 left = min(8 * INVOCATION.y + ivec4(0, 1, 2, 3), last), right = min(left + 4, last);
  vec4 leftAt = vec4(left * spacing), rightAt = vec4(right * spacing);
  vec4 leftBest = vec4(1e37), rightBest = leftBest;
  ivec2 range = candidates();
  ivec4 leftColumn = ivec4(range.x), rightColumn = leftColumn;
  [[dont_unroll]] for (uint i = 0u; i <= uint(range.y - range.x); i++) {
    int column = range.x + int(i);
    float offset = offsetAt(column) * aspect;
    vec4 toLeft = leftAt - float(column), toRight = rightAt - float(column);
    toLeft = toLeft * toLeft + offset * offset;
    toRight = toRight * toRight + offset * offset;
    leftColumn = pick(lessThan(toLeft, leftBest), ivec4(column), leftColumn);
    rightColumn = pick(lessThan(toRight, rightBest), ivec4(column), rightColumn);
    leftBest = min(leftBest, toLeft);
    rightBest = min(rightBest, toRight);
  }
  [[dont_unroll]] for (int i = 0; i < 8; i++) {
    finish(min(8 * INVOCATION.y + i, last), leftColumn.x);
    leftColumn = ivec4(leftColumn.yzw, rightColumn.x);
    rightColumn = rightColumn.yzwx;
  }
}
