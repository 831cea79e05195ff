// The cells of a terrain, their eight neighbours, and the words that point from one to another.
#include "filter/pass.glsl"

// The basin of every cell whose water reaches an outlet. It is no cell's pointer.
const uint DRAINED = 0xFFFFFFFFu;

uint pointerTo(ivec2 cell) { return uint(cell.y << 14 | cell.x); }
ivec2 cellAt(uint pointer) { return ivec2(pointer & 0x3FFFu, pointer >> 14 & 0x3FFFu); }

// Directions 0..7 go round from +x. The odd ones are diagonal, and d ^ 4 is opposite to d.
ivec2 stepOf(uint direction) { return ivec2(uvec2(0x901Au, 0x01A9u) >> 2u * direction & 3u) - 1; }
float lengthOf(uint direction) { return pick((direction & 1u) == 0u, 1.0, 1.41421356); }

// Whether a cell lies past an open edge.
bool isPastEdge(ivec2 cell, ivec2 size, vec2 inverse) {
  bvec2 past = greaterThanEqual(uvec2(cell), uvec2(size));
  return either(both(past.x, inverse.x == 0.0), both(past.y, inverse.y == 0.0));
}

#define isOutside(cell) isPastEdge(cell, pass.size, pass.inverse)

// A word that is in the same order as a tame height, for atomic minima.
uint rankOf(float height) {
  uint bits = bitsOf(height);
  return bits ^ (uint(int(bits) >> 31) | 0x80000000u);
}

float heightOfRank(uint rank) { return uintBitsToFloat(rank ^ (uint(int(~rank) >> 31) | 0x80000000u)); }
