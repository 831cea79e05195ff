// Walks the cells around a position, for sources that scatter points.
#include "noise/lattice.glsl"

// The counter is unsigned because NVIDIA's driver miscompiles one that runs from -reach to reach.
#define WALK_AXIS(i, steps, reach) \
  uint index##i = indexOf(a[i], floor(a[i].at) - float(reach)); \
  float steps = -float(reach); \
  for (uint n##i = 0u; n##i <= 2u * uint(reach); n##i++, steps += 1.0, index##i = wrapped(index##i + 1u, a[i].count))

// Runs VISIT for each cell within `reach` of that of the axes `a`. VISIT sees `cell`, in whole
// steps from there, and the cell's hash `terms`.
#if DIMENSIONS == 2
#define EACH_CELL(reach, VISIT) { \
  WALK_AXIS(1, dy, reach) { WALK_AXIS(0, dx, reach) { \
    Point cell = Point(dx, dy); \
    uint terms = term(a[0].key, index0, 0) ^ term(a[1].key, index1, 1); \
    VISIT } } }
#else
#define EACH_CELL(reach, VISIT) { \
  WALK_AXIS(2, dz, reach) { WALK_AXIS(1, dy, reach) { WALK_AXIS(0, dx, reach) { \
    Point cell = Point(dx, dy, dz); \
    uint terms = term(a[0].key, index0, 0) ^ term(a[1].key, index1, 1) ^ term(a[2].key, index2, 2); \
    VISIT } } } }
#endif

// The same walk in the same order, or none if not `wanted`. It is one loop, because lavapipe takes
// a turn of every loop even when no lane wants one.
#define EACH_CELL_IF(wanted, reach, VISIT) { \
  Walk walk = walkFrom(a, reach); \
  uint side = 2u * uint(reach) + 1u, cells = side * side * (DIMENSIONS == 2 ? 1u : side); \
  [[dont_unroll]] for (uint left = pick(wanted, cells, 0u); left > 0u; left--) { \
    Point cell = walk.cell; \
    uint terms = termsAt(a, walk); \
    VISIT \
    walk = stepped(a, walk, reach); } }

struct Walk {
  Point cell;
  uint index[DIMENSIONS], firstIndex[DIMENSIONS];
};

Walk walkFrom(Axis a[DIMENSIONS], int reach) {
  Walk walk;
  walk.cell = Point(-float(reach));
  [[unroll]] for (int i = 0; i < DIMENSIONS; i++) {
    walk.index[i] = walk.firstIndex[i] = indexOf(a[i], floor(a[i].at) - float(reach));
  }
  return walk;
}

uint termsAt(Axis a[DIMENSIONS], Walk walk) {
  uint terms = 0u;
  [[unroll]] for (int i = 0; i < DIMENSIONS; i++) terms ^= term(a[i].key, walk.index[i], i);
  return terms;
}

// Each axis steps when the one before it starts again, as the digits of a counter do.
Walk stepped(Axis a[DIMENSIONS], Walk walk, int reach) {
  bool steps = true;
  [[unroll]] for (int i = 0; i < DIMENSIONS; i++) {
    bool restarts = both(i < DIMENSIONS - 1, both(steps, walk.cell[i] == float(reach)));
    uint index = pick(steps, wrapped(walk.index[i] + 1u, a[i].count), walk.index[i]);
    walk.index[i] = pick(restarts, walk.firstIndex[i], index);
    walk.cell[i] = pick(restarts, -float(reach), walk.cell[i] + pick(steps, 1.0, 0.0));
    steps = restarts;
  }
  return walk;
}

// A random place in a cell, 0..1 on each axis.
Point placeOf(uint h) {
  h ^= h >> 16;
#if DIMENSIONS == 2
  return vec2(ivec2(h >> 16, h & 0xFFFFu)) * (1.0 / 65536.0);
#else
  return vec3(ivec3(h >> 21, h >> 10 & 0x7FFu, h << 1 & 0x7FFu)) * (1.0 / 2048.0);
#endif
}
