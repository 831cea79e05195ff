// Deflate, third: each lane writes its tokens' bits to its own piece, and adds to the Adler sums.
// Pieces are reached through workQuads and all else through workWords, so no word has two views.
#include "encode/tokens.glsl"

layout(local_size_x = LANES) in;

// Bits gather in `pending`, go from there to `pairs`, and are stored a quad at a time.
uvec2 pending;
uint filled;     // bits of `pending`, 0..63
uvec2 pairs[5];
uint whole;      // of `pairs`; at most 1 after a store
uint cursor;     // quad

// The bits that a left shift pushes out of a word.
uint spill(uint bits, uint shift) { return (bits >> 1) >> (31u - shift); }

// The codes of a quad's word. The first two come to at most 30 bits, and so do the last two.
void put(uvec4 codes, uint word) {
  uvec4 bits = codes & 0xFFFFFFu, counts = codes >> 24;
  uvec2 halves = bits.xz | bits.yw << counts.xz;
  uint middle = counts.x + counts.y;
  uint low = halves.x | halves.y << middle, high = spill(halves.y, middle);

  uint shift = filled & 31u;
  uvec3 moved = uvec3(low << shift, high << shift | spill(low, shift), spill(high, shift));
  uvec4 placed = pick(bvec4(filled < 32u), uvec4(moved, 0u), uvec4(0u, moved));
  pending |= placed.xy;
  filled += middle + counts.z + counts.w;
  [[unroll]] for (uint i = 0u; i <= word; i++) pairs[i] = pick(bvec2(whole > i), pairs[i], pending);
  pairs[word + 1u] = pending;
  whole += filled / 64u;
  pending = pick(bvec2(filled >= 64u), placed.zw, pending);
  filled %= 64u;
}

void store() {
#ifdef FETCHES
  // On a CPU a store that may be overwritten costs less than a branch that cannot be foreseen.
  workQuads[cursor] = uvec4(pairs[0], pairs[1]);
#else
  when (whole >= 2u) workQuads[cursor] = uvec4(pairs[0], pairs[1]);
#endif
  when (whole >= 4u) workQuads[cursor + 1u] = uvec4(pairs[2], pairs[3]);
  pairs[0] = pick(bvec2(whole >= 4u), pairs[4], pick(bvec2(whole >= 2u), pairs[2], pairs[0]));
  cursor += whole / 2u;
  whole %= 2u;
}

void main() {
  Segment s = segmentAt(firstSegment + gl_WorkGroupID.x);
  uint lane = gl_LocalInvocationID.x;
  uvec2 range = laneRange(s, lane);
  uint start = pieceStart(s, lane + 1u) / 4u;
  workQuads[start - 1u] = uvec4(0u);
  cursor = start;
  pending = pairs[0] = uvec2(0u);
  filled = whole = 0u;

  uint codes = s.scratch + CODES;
  uint sum = 0u, sums = 0u;
  Scan scan = beginScan(s, range);
  [[dont_unroll]] while (scan.quad < scan.end) {
    nextQuad(scan);
    [[unroll]] for (uint word = 0u; word < 4u; word++) {
      uvec4 at = codes + nextTokens(scan);
      put(uvec4(workWord(at.x), workWord(at.y), workWord(at.z), workWord(at.w)), word);
      // A product's high half adds up two bytes, each times its weight.
      uint even = scan.words.w & 0x00FF00FFu, odd = scan.words.w >> 8 & 0x00FF00FFu;
      sums += 4u * sum + (even * 0x00040002u + odd * 0x00030001u >> 16);
      sum += (even + odd) * 0x00010001u >> 16;
    }
    store();
  }
  workQuads[cursor] = pick(bvec4(whole == 0u), uvec4(pending, 0u, 0u), uvec4(pairs[0], pending));
  workQuads[cursor + 1u] = uvec4(0u);
  uint written = 128u * (cursor - start) + 64u * whole + filled;
  workWords[s.scratch + LENGTHS + lane + 1u] = written;
  atomicAdd(workWords[s.scratch + TOTAL], written);

  uint later = (s.bytes - 16u * range.y) % ADLER_MODULUS;
  atomicAdd(workWords[s.scratch + ADLER], sum);
  atomicAdd(workWords[s.scratch + ADLER + 1u], (sums + sum % ADLER_MODULUS * later % ADLER_MODULUS) % ADLER_MODULUS);
}
