// What the block compressors share. An invocation makes one block from 4x4 texels of 8-bit samples.
// Blocks are counted row by row and then layer by layer, and are stored in that order in the work
// buffer. All arithmetic is in integers, so every device makes the same blocks.
#include "buffers.glsl"

layout(local_size_x = 64) in;

layout(push_constant) uniform Arguments {
  uint source;    // byte of the plain buffer
  uint rowPitch;  // in bytes
  uint texelBytes;
  uint width, rows;  // of one layer, in texels
  uint firstBlock, endBlock;
  uint target;  // quad of the work buffer
};

// A loop over a block's texels. It is unrolled, since an array that is indexed at run time is slow.
#define EACH_TEXEL(i) [[unroll]] for (int i = 0; i < 16; i++)

// The invocation's block. One past the end makes the last block again, and must not store it.
uint ownBlock() { return min(firstBlock + gl_GlobalInvocationID.x, endBlock - 1u); }
bool hasBlock() { return firstBlock + gl_GlobalInvocationID.x < endBlock; }

// The block's texels, row by row, each with its first channel in the low byte and anything after its
// last. Where the block reaches past the picture, the edge repeats.
void loadBlock(out uint words[16]) {
  uvec2 blocks = (uvec2(width, rows) + 3u) / 4u;
  uint row = ownBlock() / blocks.x, layer = row / blocks.y;
  uvec2 corner = 4u * uvec2(ownBlock() - row * blocks.x, row - layer * blocks.y);
  EACH_TEXEL(i) {
    uvec2 texel = min(corner + uvec2(i & 3, i >> 2), uvec2(width, rows) - 1u);
    uint at = source + (layer * rows + texel.y) * rowPitch + texel.x * texelBytes;
    words[i] = plainWords[at / 4u] >> 8u * (at % 4u);
  }
}

// A block is written from its first bit on, by shifting each field in at the top. count is 0..31.
void put(inout uvec4 block, int value, int count) {
  block = funnel(block, uvec4(block.yzw, value), uint(count));
}
