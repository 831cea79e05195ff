// An OpenEXR block is 16 rows, each split into channels in alphabetical order. An invocation makes
// one quad of a block, and y counts blocks.
#include "buffers.glsl"

layout(local_size_x = 64) in;

layout(push_constant) uniform Arguments {
  uint source;  // quad of the first row
  uint pitch;   // quads from row to row
  uint width;
  uint rows;    // of all the blocks
  uint channels;
  uint sampleBytes;
  uint target;  // quad of the predicted bytes, or of the first segment's entry
  uint blockSegments;
};

uint blockRows() { return min(16u, rows - 16u * gl_WorkGroupID.y); }
uint blockBytes() { return blockRows() * width * channels * sampleBytes; }

// The invocation's 16 bytes. If `split`, all the block's even bytes go before all its odd ones, and
// `before` is the byte before the 16.
uvec4 blockQuad(bool split, out uint before) {
  uint each = split ? sampleBytes / 2u : sampleBytes;
  uint first = 16u / each * gl_GlobalInvocationID.x;
  // Start one sample early.
  uint index = max(first, 1u) - 1u;
  uint line = index / width;
  uint x = index - line * width;
  uint y = line / channels;
  uint channel = line - y * channels;
  uint odd = uint(y >= blockRows());
  y -= odd * blockRows();

  uvec4 bytes = uvec4(0u);
  [[dont_unroll]] for (uint i = 0u; i <= 16u / each; i++) {
    // R, G, B, A in reverse is alphabetical.
    uint at = (x * channels + (channels - 1u - channel)) * sampleBytes;
    uvec4 quad = plainQuad(source + (16u * gl_WorkGroupID.y + y) * pitch + at / 16u);
    uint word = wordsFrom(quad, quad, at / 4u & 3u).x >> 8u * ((at & 3u) + odd);
    bool moves = either(i > 0u, first > 0u);
    word = split ? pick(moves, word & 255u | word >> 8 & 0xFF00u, 0x8080u) : word;
    before = (bytes.x >> (8u * each - 8u)) & 255u;
    bytes = ((bytes >> 1) >> (8u * each - 1u)) | (uvec4(bytes.yzw, word) << (32u - 8u * each));
    x += uint(moves);
    channel += uint(x == width);
    x = pick(x == width, 0u, x);
    y += uint(channel == channels);
    channel = pick(channel == channels, 0u, channel);
    odd = pick(y == blockRows(), 1u, odd);
    y = pick(y == blockRows(), 0u, y);
  }
  return bytes;
}
