// Where a mip chain keeps the means of its levels. Each level has a ring that holds its latest rows,
// counted on through the slices. The rings lie end to end in rasters that are read as one long row.
#include "rasters.glsl"

// A ring: its first texel, its number of rows, and the row of it at which the box starts.
#define OWN_MEANS row(9)

uint meanRow(uvec4 ring, uint width, uint y) { return ring.x + (ring.z + y) % ring.y * width; }

// MipChain.java has the rasters' width.
ivec2 meanTexel(uint index) { return ivec2(index & 4095u, index >> 12); }
