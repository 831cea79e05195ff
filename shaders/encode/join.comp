// Deflate, last: joins a segment's pieces, bit to bit, in memory that the host reads.
// The quad of ADLER, TOTAL and STORED goes to the segment's summary.
#include "encode/segment_list.glsl"

layout(local_size_x = LANES) in;

int lengthOf(Segment s, uint piece) { return int(workWord(s.scratch + LENGTHS + piece)); }

// The bits that a piece has in a quad of the result, given the bit at which it starts there. The
// zeros around a piece stand in for masks.
uvec4 shareOf(Segment s, uint piece, int start, int end, int quad) {
  int from = pick(128 * quad < end, 128 * quad - start, -128);
  uint first = pieceStart(s, piece) / 4u + uint(from >> 7);
  return bitsFrom(workQuad(first), workQuad(first + 1u), uint(from & 127));
}

void main() {
  Segment s = segmentAt(firstSegment + gl_WorkGroupID.x);
  uint lane = gl_LocalInvocationID.x;
  uvec4 summary = workQuad((s.scratch + ADLER) / 4u);
  int quads = pick(summary.w == 0u, (int(summary.z) + 127) / 128, 0);
  // The piece at hand has the result's bits from `start` up to `end`.
  uint piece = 0u;
  int end = 0;
#ifdef FETCHES
  // On a CPU an invocation makes the quads that start in its own lane's piece.
  const int STEP = 1;
  [[dont_unroll]] for (; piece < pick(lane == 0u, 0u, lane + 1u); piece++) end += lengthOf(s, piece);
  int quad = (end + 127) / 128;
  int own = end + lengthOf(s, lane + 1u) + pick(lane == 0u, lengthOf(s, 0u), 0);
  quads = pick(lane == LANES - 1u, quads, min(quads, (own + 127) / 128));
#else
  // On a GPU they take the quads in turn, so that their stores cross the bus together.
  const int STEP = int(LANES);
  int quad = int(lane);
#endif
  uvec4 bits = uvec4(0u);
  [[dont_unroll]] for (; quad < quads; piece++) {
    int start = end;
    end += lengthOf(s, piece);
    int whole = min(quads, pick(piece == PIECES - 1u, quads, end / 128));
    bits |= shareOf(s, piece, start, end, quad);
    [[dont_unroll]] while (quad < whole) {
      outputQuads[s.target + uint(quad)] = bits;
      quad += STEP;
      bits = shareOf(s, piece, start, end, quad);
    }
  }
  if (lane == 0u) outputQuads[summaries + gl_WorkGroupID.x] = summary;
}
