// Deflate (RFC 1951) takes four kernels: count, code, pack and join. A segment of at most 256 KiB
// becomes one block with its own Huffman code, of literals and of runs at distance 1. Its whole
// quads are shared among LANES lanes; the bytes after them go in the trailer. The header, the
// lanes and the trailer are pieces, which are packed apart and then joined.
#include "buffers.glsl"

const uint LANES = 64u, PIECES = LANES + 2u;
const uint SYMBOLS = 286u, END_OF_BLOCK = 256u;
const uint ADLER_MODULUS = 65521u;

// A token is a byte, RUN + a run's length, or NOTHING.
const uint RUN = 253u, NOTHING = 512u;

// Words of a segment's scratch space. Deflate.java holds the total.
const uint COUNTS = 0u;     // of each symbol
const uint CODES = 288u;    // each token's bits, under their number in the top byte
const uint LENGTHS = 804u;  // bits in each piece
const uint ADLER = 872u;    // the sum of the bytes, and the sum of those sums
const uint TOTAL = 874u;    // bits in all the pieces
const uint STORED = 875u;   // 1 if the format has put the plain bytes in the segment's place
const uint HEADER = 880u, TRAILER = 1036u, FIRST_LANE = 1056u;
// Every piece has a quad of zeros before it, and one after its last word.

struct Segment {
  uint source;     // quad
  uint bytes;
  bool last;       // of its stream
  uint scratch;    // word
  uint target;     // quad of the output
  uint laneQuads;
};

// entry: a quad of the input.
Segment segmentAt(uint entry) {
  uvec4 s = inputQuads[entry];
  uint bytes = s.y & 0x7FFFFFFFu;
  return Segment(s.x, bytes, s.y != bytes, s.z, s.w, (bytes / 16u + LANES - 1u) / LANES);
}

// A lane has room for 16 bits a byte.
uint pieceStart(Segment s, uint piece) {
  uint lane = FIRST_LANE + (piece - 1u) * (8u * s.laneQuads + 12u);
  return s.scratch + (piece == 0u ? HEADER : piece == PIECES - 1u ? TRAILER : lane);
}

// The quads of a lane, from x up to y, counted from the start of the segment.
uvec2 laneRange(Segment s, uint lane) {
  return min(uvec2(lane, lane + 1u) * s.laneQuads, s.bytes / 16u);
}

// How many extra bits follow the symbol of a run's token.
uint extraBits(uint token) {
  return token == RUN + 258u ? 0u : uint(max(findMSB(token - (RUN + 3u)) - 2, 0));
}

uint symbolOf(uint token) {
  uint extra = extraBits(token);
  uint run = token == RUN + 258u ? 285u : 257u + 4u * extra + ((token - (RUN + 3u)) >> extra);
  return token < 256u ? token : run;
}
