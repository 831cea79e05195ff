// What the kernels that measure levels share. A workgroup takes one component of one stretch of a
// band's row: x counts stretches, y rows and z layers.
#include "bands.glsl"
#include "buffers.glsl"

const uint LANES = 64u, STRETCH = 4096u;
layout(local_size_x = LANES) in;

layout(push_constant) uniform Arguments {
  uint start;  // word of the band; so are the three after it
  uint stride, rowPitch, layerPitch;
  uint width;
  uint target;  // word of the results
  uint least;   // for a histogram: the lowest rank, and the ranks in a bin as a power of two
  uint shift;
};

uint firstColumn() { return gl_WorkGroupID.x * STRETCH + gl_LocalInvocationID.x; }
uint endColumn() { return min((gl_WorkGroupID.x + 1u) * STRETCH, width); }

// A float's place among all floats, from 0 for the most negative. Both zeros have one rank.
uint rankAt(uint column) {
  uint row = start + gl_WorkGroupID.y * rowPitch + gl_WorkGroupID.z * layerPitch;
  uint bits = floatBitsToUint(bandFloat(row + column * stride));
  return pick(bits >= 0x80000000u, 0x80000000u - (bits & 0x7FFFFFFFu), 0x80000000u + bits);
}
