// Stamps at random places: which of them are near a position, and where it lies in one. The
// compiler writes the loop that evaluates a recipe's fields for each.
// Lengths are in the width of a cell, along y too, so that a stamp turns without shearing.
//   span   for x and y: how many cells away a cell can matter; then the window's columns and rows
//   reach  how far a stamp reaches from its centre along x and y, and the square of its radius
//   cell   the stamps in a cell, their jitter, and a cell's height
//   shape  a stamp's width and height, and the cells in one image width
// All comes from the offsets within a cell and from wrapped indices, so a position and the same one
// a period on give the same bits.
#include "math/trigonometry.glsl"
#include "noise/reseed.glsl"

// The cells whose stamps can cover a position. Its candidates are numbered row by row, cell by cell.
struct Window {
  Axis x, y;
  vec2 corner;   // its first cell, in whole steps from the position's own
  float columns, count, candidates;
  vec2 inverses;  // of count and of columns
  vec3 reach;
  float jitter, height;
};

struct Stamp {
  uint hash;
  uvec2 index;  // of its cell, wrapped
  vec2 place;   // of its centre in that cell, 0..1
  vec2 away;    // from its centre to the position
};

Window windowAt(Axis x, Axis y, vec4 span, vec4 reach, vec4 cell) {
  vec2 corner = ceil(vec2(x.offset, y.offset) - 0.5 - span.xy);
  return Window(x, y, corner, span.z, cell.x, span.z * span.w * cell.x,
      vec2(reciprocal(cell.x), reciprocal(span.z)), reach.xyz, cell.y, cell.z);
}

// A stamp's hash depends on its cell and its rank there, so a greater count only adds stamps.
Stamp candidateOf(Window w, uint number) {
  float n = float(int(number));
  float cell = floor((n + 0.5) * w.inverses.x);
  float row = floor((cell + 0.5) * w.inverses.y);
  vec2 steps = w.corner + vec2(cell - row * w.columns, row);
  uvec2 index = uvec2(indexOf(w.x, floor(w.x.at) + steps.x), indexOf(w.y, floor(w.y.at) + steps.y));
  uint rank = uint(int(n - cell * w.count));
  uint inRow = stir(stir(stir(index.y + w.y.key)) + rank);
  uint hash = scrambled(stir(inRow ^ w.x.key) + index.x * STRIDES[0]);
  vec2 random = vec2(ivec2(hash >> 16, hash & 0xFFFFu)) * (1.0 / 65536.0);
  vec2 place = 0.5 + w.jitter * (random - 0.5);
  vec2 away = vec2(w.x.offset, w.y.offset) - steps - place;
  return Stamp(hash, index, place, vec2(tame(away.x), tame(tame(away.y) * w.height)));
}

// Candidates are taken in batches of 32.
uint batchesOf(Window w) { return (uint(int(w.candidates)) + 31u) >> 5; }

// A bit for each candidate of a batch: whether it is near enough to cover the position.
uint stampsNear(Window w, uint batch) {
  uint first = batch << 5;
  uint count = min(uint(int(w.candidates)) - first, 32u);
  uint marks = 0u, bit = 1u;
  [[dont_unroll]] for (uint i = 0u; i < count; i++, bit += bit) {
    vec2 away = abs(candidateOf(w, first + i).away);
    bool near = all(lessThanEqual(vec3(away, inner(away, away)), w.reach));
    marks |= pick(near, bit, 0u);
  }
  return marks;
}

// The candidate of the lowest bit of `marks`.
Stamp firstMarked(Window w, uint batch, uint marks) {
  return candidateOf(w, (batch << 5) + uint(bitCount(~marks & marks - 1u)));
}

// Returns 0..1.
float instanceOf(Stamp s) { return unitOf(scrambled(s.hash + 0x9E3779B9u)); }

// In images. A stamp across the edge of a period has one centre, within the period.
vec2 centreOf(Window w, Stamp s) {
  vec2 at = vec2(ivec2(s.index)) + s.place;
  return vec2(exactDivide(tame(at.x), w.x.frequency), exactDivide(tame(at.y), w.y.frequency));
}

// The cosine and the sine.
vec2 turnOf(float degrees) {
  float turns = exactDivide(degrees, 360.0, 1.0 / 360.0);
  return vec2(tame(cosineOfTurns(turns)), tame(sineOfTurns(turns)));
}

// The width and height of a stamp at a scale of 0..1, and their reciprocals.
vec4 extentOf(vec4 shape, float scale) {
  vec2 size = vec2(tame(shape.x * saturate(scale)), tame(shape.y * saturate(scale)));
  return vec4(size, reciprocal(size.x), reciprocal(size.y));
}

// The position in the stamp, which covers -0.5..0.5. The stamp turns clockwise.
vec2 placeIn(Stamp s, vec2 turn, vec4 extent) {
  float x = tame(turn.x * s.away.x + turn.y * s.away.y);
  float y = tame(turn.x * s.away.y - turn.y * s.away.x);
  return vec2(exactDivide(x, extent.x, extent.z), exactDivide(y, extent.y, extent.w));
}

// A width of `texel` image widths, in stamps along their shorter side. It is never 0.
float texelIn(vec4 shape, vec4 extent, float texel) {
  return max(tame(tame(texel * shape.z) * max(extent.z, extent.w)), TINY);
}

// Whether a stamp is there, covers the position, and has a `by` above 0 at it. Its far edges are
// left out, so stamps that abut do not overlap.
bool shows(Stamp s, vec2 place, vec4 extent, float density, float by) {
  float chance = unitOf(scrambled(s.hash ^ 0x85EBCA6Bu));
  bool within = all(bvec4(greaterThanEqual(place, vec2(-0.5)), lessThan(place, vec2(0.5))));
  return all(bvec4(within, min(extent.x, extent.y) > 0.0, chance < density, by > 0.0));
}

// Of two stamps with one `by`, that of the greater instance is on top.
bool liesAbove(float by, float instance, float otherBy, float otherInstance) {
  return either(by > otherBy, both(by == otherBy, instance > otherInstance));
}
