// Cellular noise (Worley, "A Cellular Texture Basis Function"): one point a cell.
//   a, time  the lattice's axes; in time each point wanders within its cell
//   feature  0 f1, 1 f2, 2 f2 - f1, 3 border, 4 smooth, 5 id, 6 center
//   metric   0 Euclidean, 1 Manhattan, 2 Chebyshev
//   jitter   0..1: how much of its cell a point may use
// Returns 0..1 in x or, for center, the nearest point's position in images.
// The 3x3 cells are searched first, and more only while a point outside could still matter.
#include "noise/neighbours.glsl"

// One over the distance in cells that maps to 1, by feature and then by metric.
#if DIMENSIONS == 2
const vec3 WORLEY_SCALES[5] = vec3[](
    1.0 / vec3(1.05, 1.35, 0.90),
    1.0 / vec3(1.25, 1.60, 1.15),
    1.0 / vec3(1.05, 1.35, 1.00),
    1.0 / vec3(0.60, 0.60, 0.60),
    1.0 / vec3(1.15, 1.45, 1.00));
#else
const vec3 WORLEY_SCALES[5] = vec3[](
    1.0 / vec3(1.05, 1.60, 0.85),
    1.0 / vec3(1.20, 1.70, 0.95),
    1.0 / vec3(0.95, 1.35, 0.75),
    1.0 / vec3(0.55, 0.55, 0.55),
    1.0 / vec3(1.15, 1.70, 0.90));
#endif

struct Scatter {
  Axis time;
  bool moving;
  float jitter;
};

// A cell's point, from the cell's corner.
Point pointOf(Scatter s, uint terms) {
  Point place = placeOf(pointHash(terms));
  if (s.moving) {
    Moment now = momentOf(s.time, terms);
    float f = cubicFade(now.offset);
    place = placeOf(now.before) + f * (placeOf(now.after) - placeOf(now.before));
    // Halfway, points would crowd the middles of their cells and show the lattice.
    place += 4.0 * f * (1.0 - f) * (place * place * (3.0 - 2.0 * place) - place);
  }
  return place * s.jitter + (0.5 - 0.5 * s.jitter);
}

// For floats that are not negative, which are ordered as their bits are. A CPU driver compares
// integers in a fraction of the time, and the search is a chain of comparisons.
float lesser(float a, float b) { return intBitsToFloat(min(floatBitsToInt(a), floatBitsToInt(b))); }
float greater(float a, float b) { return intBitsToFloat(max(floatBitsToInt(a), floatBitsToInt(b))); }

// Orders points as their distance does: for the Euclidean metric it is the square.
float rankOf(Point d, int metric) {
  d = metric == 0 ? d * d : abs(d);
  float rest = DIMENSIONS == 2 ? d.y : metric == 2 ? greater(d.y, d[DIMENSIONS - 1]) : d.y + d[DIMENSIONS - 1];
  return metric == 2 ? greater(d.x, rest) : d.x + rest;
}

float distanceOf(float rank, int metric) {
  return metric == 0 ? rank * inverseRoot(max(rank, TINY)) : rank;
}

// No point outside the cells within `reach` is nearer than this.
float clearance(Point at, int reach) {
  float edge = 1.0;
  [[unroll]] for (int i = 0; i < DIMENSIONS; i++) edge = lesser(edge, lesser(at[i], 1.0 - at[i]));
  return float(reach) + edge;
}

struct Nearest {
  float first, second;  // ranks
  Point cell;           // of the first
  uint terms;
};

const Nearest NONE_YET = Nearest(99.0, 99.0, Point(0.0), 0u);

Nearest withPoint(Nearest n, float rank, Point cell, uint terms) {
  bool nearer = rank < n.first;
  return Nearest(lesser(n.first, rank), lesser(n.second, greater(n.first, rank)),
      pick(equal(Point(nearer), Point(1.0)), cell, n.cell), pick(nearer, terms, n.terms));
}

// Searches within `reach` afresh, unless nothing beyond the last search's cells could matter.
Nearest widened(Axis a[DIMENSIONS], Scatter s, int metric, bool second, Nearest known, int reach) {
  Point at = Point(EACH_AXIS(a, offset));
  float clear = clearance(at, reach - 1);
  bool open = (second ? known.second : known.first) > (metric == 0 ? clear * clear : clear);
  Nearest n = Nearest(pick(open, 99.0, known.first), pick(open, 99.0, known.second), known.cell, known.terms);
  EACH_CELL_IF(open, reach, { n = withPoint(n, rankOf(pointOf(s, terms) + (cell - at), metric), cell, terms); })
  return n;
}

// The square of twice the distance to a bisector, as a fraction: the nearer of `known` and that
// between the points `own` and `other`.
vec2 nearerBisector(vec2 known, Point own, Point other) {
  float apart = inner(other - own, other - own);
  float ahead = inner(other + own, other - own);
  return pick(bvec2(ahead * ahead * known.y < known.x * apart), vec2(ahead * ahead, apart), known);
}

float distanceOfBisector(vec2 bisector) { return 0.5 * distanceOf(bisector.x * reciprocal(bisector.y), 0); }

// The distance to the nearest bisector between another point and that at `own`, which is f1 away.
float borderOf(Axis a[DIMENSIONS], Scatter s, Point own, float f1) {
  Point at = Point(EACH_AXIS(a, offset));
  vec2 bisector = vec2(99.0, 1.0);
  EACH_CELL(1, { bisector = nearerBisector(bisector, own, pointOf(s, terms) + (cell - at)); })
  float border = distanceOfBisector(bisector);
  [[dont_unroll]] for (int reach = 2; reach <= 3; reach++) {
    if (f1 + 2.0 * border <= clearance(at, reach - 1)) break;
    bisector = vec2(99.0, 1.0);
    EACH_CELL_IF(true, reach, { bisector = nearerBisector(bisector, own, pointOf(s, terms) + (cell - at)); })
    border = distanceOfBisector(bisector);
  }
  return border;
}

// A soft minimum, 2 - 2 * (the sum of (1 - d / 2)^16)^(1/16). No point beyond two cells counts.
// Where points crowd it dips below 0, so it is lifted.
float smoothDistance(Axis a[DIMENSIONS], Scatter s, int metric) {
  Point at = Point(EACH_AXIS(a, offset));
  float sum = 0.0;
  EACH_CELL(2, {
    float w = 1.0 - 0.5 * distanceOf(rankOf(pointOf(s, terms) + (cell - at), metric), metric);
    w = pick(w < 0.01, 0.0, w * w);
    w *= w;
    w *= w;
    sum += w * w;
  })
  return 2.125 - 2.0 * exactSqrt(exactSqrt(exactSqrt(exactSqrt(sum))));
}

Point worley(Axis a[DIMENSIONS], Scatter s, int feature, int metric) {
  float scale = WORLEY_SCALES[min(feature, 4)][metric];
  if (feature == 4) {
    return Point(saturate(scale * smoothDistance(a, s, metric)));
  }
  Point at = Point(EACH_AXIS(a, offset));
  bool second = feature == 1 || feature == 2;
  Nearest n = NONE_YET;
  EACH_CELL(1, { n = withPoint(n, rankOf(pointOf(s, terms) + (cell - at), metric), cell, terms); })
  n = widened(a, s, metric, second, n, 2);
  if (DIMENSIONS == 3 && metric == 1) {
    n = widened(a, s, metric, second, n, 3);
  }
  if (feature == 5) {
    return Point(unitOf(stir(stir(pointHash(n.terms)))));
  }
  if (feature == 6) {
    Point frequency = Point(EACH_AXIS(a, frequency));
    Point center = floor(Point(EACH_AXIS(a, at))) + n.cell + pointOf(s, n.terms);
    [[unroll]] for (int i = 0; i < DIMENSIONS; i++) {
      center[i] = exactDivide(tame(center[i]), frequency[i]);
    }
    return center;
  }
  float f1 = distanceOf(n.first, metric), f2 = distanceOf(n.second, metric);
  if (feature == 3) {
    Point own = pointOf(s, n.terms) + (n.cell - at);
    return Point(saturate(scale * borderOf(a, s, own, f1)));
  }
  return Point(saturate(scale * (feature == 0 ? f1 : feature == 1 ? f2 : f2 - f1)));
}

Point worleyNoise(Axis a[DIMENSIONS], int feature, int metric, float jitter) {
  return worley(a, Scatter(a[0], false, saturate(jitter)), feature, metric);
}

Point worleyNoise(Axis a[DIMENSIONS], Axis time, int feature, int metric, float jitter) {
  return worley(a, Scatter(time, true, saturate(jitter)), feature, metric);
}
