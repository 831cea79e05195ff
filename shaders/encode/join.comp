// Deflate, last: joins a segment's pieces, bit to bit, in memory that the host reads.
// The quad of ADLER, TOTAL and STORED goes to the segment's summary.
#include "encode/segment_list.glsl"

layout(local_size_x = LANES) in;

void main() {
  Segment s = segmentAt(firstSegment + gl_WorkGroupID.x);
  uint quad = gl_LocalInvocationID.x;
  uvec4 bits = uvec4(0u);
  // The piece at hand has the result's bits from `start` up to `end`.
  uvec4 summary = workQuad((s.scratch + ADLER) / 4u);
  uint piece = summary.w * PIECES;
  int start = 0, end = int(workWord(s.scratch + LENGTHS));
  // Each turn takes one piece's share of one quad. The zeros around a piece stand in for masks.
  [[dont_unroll]] while (piece < PIECES) {
    int at = 128 * int(quad);
    int from = at < end ? at - start : -128;
    uint first = pieceStart(s, piece) / 4u + uint(from >> 7), skip = uint(from >> 5 & 3);
    uvec4 low = workQuad(first), high = workQuad(first + 1u);
    uvec4 words = wordsFrom(low, high, skip);
    bits |= funnel(words, uvec4(words.yzw, wordsFrom(high, high, skip).x), uint(from & 31));
    // Every invocation spends one turn a piece without a store. That keeps them in step, so their
    // stores cross the bus together.
    if (end >= at + 128 || piece == PIECES - 1u && at < end) {
      outputQuads[s.target + quad] = bits;
      bits = uvec4(0u);
      quad += LANES;
    } else {
      piece++;
      start = end;
      uvec4 lengths = workQuad((s.scratch + LENGTHS + piece) / 4u);
      end += int(wordsFrom(lengths, lengths, piece & 3u).x);
    }
  }
  if (gl_LocalInvocationID.x == 0u) outputQuads[summaries + gl_WorkGroupID.x] = summary;
}
