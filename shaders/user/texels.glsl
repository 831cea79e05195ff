// The noise texture, for the user's noisebake_texel and noisebake_texture.
#include "noise/texture.glsl"

// The four bytes of a texel, R lowest. Every axis repeats.
uint texelBytes(uint x, uint y, uint z) {
  uvec4 bytes = textureTap(x, y, z, 0u);
  return bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24;
}
