// The integer built-ins of the user's GLSL, defined for all arguments. An int is passed as its bits.
#include "branches.glsl"

uint countBits(uint x) { return uint(bitCount(x)); }
uint lowestBit(uint x) { return uint(findLSB(x)); }
uint highestBit(uint x) { return uint(findMSB(x)); }
uint highestSignedBit(uint x) { return highestBit(x ^ uint(int(x) >> 31)); }

// The high word of a product.
uint highProduct(uint a, uint b) {
  uint aLow = a & 0xFFFFu, aHigh = a >> 16, bLow = b & 0xFFFFu, bHigh = b >> 16;
  uint middle = aHigh * bLow + (aLow * bLow >> 16);
  uint other = aLow * bHigh + (middle & 0xFFFFu);
  return aHigh * bHigh + (middle >> 16) + (other >> 16);
}

uint highSignedProduct(uint a, uint b) {
  return highProduct(a, b) - (uint(int(a) >> 31) & b) - (uint(int(b) >> 31) & a);
}

// A bit field is cut off at the top of the word. A negative offset or count is a very large one.
uint fieldWidth(uint offset, uint count) { return min(count, 32u - min(offset, 32u)); }
uint lowBits(uint width) { return pick(width == 0u, 0u, ~0u >> (32u - width & 31u)); }

uint extractField(uint x, uint offset, uint count) {
  return x >> (offset & 31u) & lowBits(fieldWidth(offset, count));
}

uint extractSignedField(uint x, uint offset, uint count) {
  uint mask = lowBits(fieldWidth(offset, count)), signBit = mask ^ mask >> 1;
  return (extractField(x, offset, count) ^ signBit) - signBit;
}

uint insertField(uint x, uint field, uint offset, uint count) {
  uint mask = lowBits(fieldWidth(offset, count)) << (offset & 31u);
  return x & ~mask | field << (offset & 31u) & mask;
}
