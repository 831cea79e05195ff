// Reseeding by numbers that are known only on the device. They are hashed into a salt, which then
// changes the key of every lattice below the reseed.
#include "noise/lattice.glsl"

// A bijection in which every bit of the result depends on every bit of h.
uint scrambled(uint h) {
  h = (h ^ h >> 16) * 0x21F0AAADu;
  h = (h ^ h >> 15) * 0x735A2D97u;
  return h ^ h >> 15;
}

// Takes in a tame number. Under one salt, different numbers give different salts.
uint saltWith(uint salt, float n) { return scrambled(scrambled(salt + 0x9E3779B9u) ^ bitsOf(n)); }

// The numbers of an axis, as axisOf takes them, with another key and, if `phased`, another phase.
uvec4 salted(uvec4 numbers, uint salt, bool phased) {
  uint key = scrambled(numbers.w ^ salt);
  float phase = float(int(scrambled(key + salt) >> 12)) * (1.0 / 1048576.0);
  return uvec4(numbers.x, phased ? floatBitsToUint(phase) : numbers.y, numbers.z, key);
}
