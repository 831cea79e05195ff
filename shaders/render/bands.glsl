// Where a rendering kernel finds the texels of a band. A row of its table locates each band: the word
// for the corner of the box, and the words from row to row, from layer to layer and from texel to texel.
#include "bands.glsl"
#include "render/box.glsl"

// The band that the kernel fills or, if it makes samples of stored floats, takes them from.
#define OWN_BAND row(8)

uint bandRow(uvec4 band, uvec3 texel) { return band.x + texel.y * band.y + texel.z * band.z; }
