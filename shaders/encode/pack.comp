// Deflate, third: each lane writes its tokens' bits to its own piece, and adds to the Adler sums.
// Pieces are reached through workPairs and all else through workWords, so no word has two views.
#include "encode/tokens.glsl"

layout(local_size_x = LANES) in;

uint cursor;     // pair
uvec2 pending;
uint filled;     // bits of `pending`, 0..63

// The bits that a left shift pushes out of a word.
uint spill(uint bits, uint shift) { return (bits >> 1) >> (31u - shift); }

// The first two codes come to at most 30 bits, and so do the last two.
void put(uvec4 codes) {
  uvec4 bits = codes & 0xFFFFFFu, counts = codes >> 24;
  uvec2 halves = bits.xz | bits.yw << counts.xz;
  uint middle = counts.x + counts.y;
  uint low = halves.x | halves.y << middle, high = spill(halves.y, middle);

  uint shift = filled & 31u;
  uvec3 moved = uvec3(low << shift, high << shift | spill(low, shift), spill(high, shift));
  uvec4 placed = pick(bvec4(filled < 32u), uvec4(moved, 0u), uvec4(0u, moved));
  pending |= placed.xy;
  filled += middle + counts.z + counts.w;
  bool full = filled >= 64u;
#ifdef FETCHES
  // On a CPU a store that may be overwritten costs less than a branch that cannot be foreseen.
  workPairs[cursor] = pending;
#else
  when (full) workPairs[cursor] = pending;
#endif
  cursor += filled >> 6;
  pending = pick(bvec2(full), placed.zw, pending);
  filled &= 63u;
}

void main() {
  Segment s = segmentAt(firstSegment + gl_WorkGroupID.x);
  uint lane = gl_LocalInvocationID.x;
  uvec2 range = laneRange(s, lane);
  uint start = pieceStart(s, lane + 1u);
  cursor = start / 2u;
  workPairs[cursor - 2u] = uvec2(0u);
  workPairs[cursor - 1u] = uvec2(0u);
  pending = uvec2(0u);
  filled = 0u;

  uint codes = s.scratch + CODES;
  uint sum = 0u, sums = 0u;
  Scan scan = beginScan(s, range);
  [[dont_unroll]] while (scan.quad < scan.end) {
    nextQuad(scan);
    [[unroll]] for (int word = 0; word < 4; word++) {
      uvec4 at = codes + nextTokens(scan);
      put(uvec4(workWord(at.x), workWord(at.y), workWord(at.z), workWord(at.w)));
      // A product's high half adds up two bytes, each times its weight.
      uint even = scan.words.w & 0x00FF00FFu, odd = scan.words.w >> 8 & 0x00FF00FFu;
      sums += 4u * sum + (even * 0x00040002u + odd * 0x00030001u >> 16);
      sum += (even + odd) * 0x00010001u >> 16;
    }
  }
  for (uint i = 0u; i < 3u; i++) workPairs[cursor + i] = i == 0u ? pending : uvec2(0u);
  uint written = 64u * (cursor - start / 2u) + filled;
  workWords[s.scratch + LENGTHS + lane + 1u] = written;
  atomicAdd(workWords[s.scratch + TOTAL], written);

  uint later = (s.bytes - 16u * range.y) % ADLER_MODULUS;
  atomicAdd(workWords[s.scratch + ADLER], sum);
  atomicAdd(workWords[s.scratch + ADLER + 1u], (sums + sum % ADLER_MODULUS * later % ADLER_MODULUS) % ADLER_MODULUS);
}
