// Deflate, second: a segment's Huffman code, its header and its trailer, one invocation a segment.
// It writes through workWords alone. A driver may assume that two views of a buffer never overlap,
// and reorder a store through one with an addition through the other.
#include "encode/segment_list.glsl"

// A GPU is far quicker with shared memory than with an invocation's own arrays, so there each
// invocation has a workgroup to itself. Deflate.java has these sizes too.
#ifdef FETCHES
layout(local_size_x = 8) in;
#define OWN
const uint READ_TOGETHER = 1u;
#else
layout(local_size_x = 1) in;
#define OWN shared
const uint READ_TOGETHER = 26u;  // of the 286 counts, so as to wait for memory less often
#endif
#include "encode/huffman.glsl"

uint cursor, pending, filled, written;

void storeQuad(uint word, uvec4 quad) {
  [[unroll]] for (uint i = 0u; i < 4u; i++) workWords[word + i] = quad[i];
}

void beginPiece(uint start) {
  storeQuad(start - 4u, uvec4(0u));
  cursor = start;
  pending = filled = written = 0u;
}

// code: at most 24 bits, under their number in the top byte.
void put(uint code) {
  uint bits = code & 0xFFFFFFu, count = code >> 24;
  pending |= bits << filled;
  written += count;
  filled += count;
  if (filled >= 32u) {
    workWords[cursor++] = pending;
    filled -= 32u;
    pending = bits >> (count - filled);
  }
}

void endPiece(Segment s, uint piece) {
  for (uint i = 0u; i < 6u; i++) workWords[cursor + i] = i == 0u ? pending : 0u;
  workWords[s.scratch + LENGTHS + piece] = written;
}

// `code`, followed by `count` more bits.
uint extended(uint code, uint bits, uint count) { return code + (count << 24) + (bits << (code >> 24)); }

uint byteAt(Segment s, uint index) {
  return (workWord(4u * s.source + index / 4u) >> (8u * (index & 3u))) & 255u;
}

// The bytes after the last whole quad, the end of the block and, if more follows, the first bits
// of the empty stored block that brings the stream to a whole byte.
void writeTrailer(Segment s) {
  beginPiece(s.scratch + TRAILER);
  uint sum = 0u, sums = 0u;
  [[dont_unroll]] for (uint i = s.bytes & ~15u; i < s.bytes; i++) {
    uint value = byteAt(s, i);
    put(codes[value]);
    sum += value;
    sums += sum;
  }
  put(extended(codes[END_OF_BLOCK], 0u, s.last ? 0u : 3u));
  endPiece(s, PIECES - 1u);
  // The two sums, TOTAL so far, and STORED.
  storeQuad(s.scratch + ADLER, uvec4(sum, sums, written, 0u));
}

// A run is followed by its distance: the one bit 0.
void writeTokenCodes(Segment s) {
  [[dont_unroll]] for (uint token = 0u; token < NOTHING; token++) {
    uint code = codes[symbolOf(token)];
    uint extra = extraBits(token);
    uint run = extended(code, (token - (RUN + 3u)) & ((1u << extra) - 1u), extra + 1u);
    workWords[s.scratch + CODES + token] = token < 256u ? code : run;
  }
  workWords[s.scratch + CODES + NOTHING] = 0u;
}

// The header's items: a symbol 0..18, and above it the number of lengths that it stands for.
OWN uint items[SYMBOLS + 2u];

// Two distance codes of one bit follow the lengths. Only the first is used.
uint lengthAt(uint i) { return i < SYMBOLS ? codes[min(i, SYMBOLS - 1u)] >> 24 : i < SYMBOLS + 2u ? 1u : 99u; }

uint listLengths() {
  uint count = 0u, previous = 99u;
  [[dont_unroll]] for (uint s = 0u; s < 19u; s++) weights[s] = 0u;
  [[dont_unroll]] for (uint i = 0u; i < SYMBOLS + 2u;) {
    uint bits = lengthAt(i);
    uint most = bits == 0u ? 138u : bits == previous ? 6u : 1u;
    uint span = 1u;
    while (span < most && lengthAt(i + span) == bits) span++;
    uint symbol = span < 3u ? bits : bits > 0u ? 16u : span < 11u ? 17u : 18u;
    span = span < 3u ? 1u : span;
    items[count++] = symbol | span << 8;
    weights[symbol]++;
    previous = bits;
    i += span;
  }
  return count;
}

void writeHeader(Segment s, uint count) {
  beginPiece(s.scratch + HEADER);
  uint fields = uint(s.last)     // BFINAL, 1 bit
      | (2u << 1)                // BTYPE, 2 bits: dynamic Huffman codes
      | ((SYMBOLS - 257u) << 3)  // HLIT, 5 bits: every literal and length code
      | ((2u - 1u) << 8)         // HDIST, 5 bits: two distance codes
      | ((19u - 4u) << 13);      // HCLEN, 4 bits: every code length code
  put((17u << 24) | fields);
  [[dont_unroll]] for (uint i = 0u; i < 19u; i++) {
    // The order 16, 17, 18, 0, 8, 7, 9, 6, ... 1, 15.
    uint symbol = i < 3u ? 16u + i : i == 3u ? 0u : (i & 1u) == 0u ? 6u + i / 2u : 9u - i / 2u;
    put((3u << 24) | (codes[symbol] >> 24));
  }
  [[dont_unroll]] for (uint i = 0u; i < count; i++) {
    uint symbol = items[i] & 255u, span = items[i] >> 8;
    uint extra = symbol < 16u ? 0u : symbol == 16u ? 2u : symbol == 17u ? 3u : 7u;
    put(extended(codes[symbol], span - (symbol < 16u ? 1u : symbol < 18u ? 3u : 11u), extra));
  }
  endPiece(s, 0u);
  atomicAdd(workWords[s.scratch + TOTAL], written);
}

void main() {
  if (gl_GlobalInvocationID.x >= segmentCount) return;
  Segment s = segmentAt(firstSegment + gl_GlobalInvocationID.x);
  [[dont_unroll]] for (uint i = 0u; i < SYMBOLS; i += READ_TOGETHER) {
    [[unroll]] for (uint j = 0u; j < READ_TOGETHER; j++) weights[i + j] = workWord(s.scratch + COUNTS + i + j);
  }
  [[dont_unroll]] for (uint i = s.bytes & ~15u; i < s.bytes; i++) weights[byteAt(s, i)]++;
  weights[END_OF_BLOCK] = 1u;
  // A loop, so that the builder is compiled once: the tokens' code, then the code of its lengths.
  uint count = 0u;
  [[dont_unroll]] while (true) {
    buildCode(count == 0u ? SYMBOLS : 19u, count == 0u ? 15u : 7u);
    if (count > 0u) break;
    writeTrailer(s);
    writeTokenCodes(s);
    count = listLengths();
  }
  writeHeader(s, count);
}
