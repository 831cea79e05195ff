// The texels of the 64^3 noise texture as they are stored.
//   u, v, w  a position; the texture fills 0..1 and repeats
// Returns the four bytes of the nearest texel, each divided by 255.
#include "noise/texture.glsl"

uint texelIndex(float at) { return uint(int(exactFract(at) * 64.0)); }

vec4 noiseTexel(float u, float v, float w) {
  vec4 bytes = vec4(ivec4(textureTap(texelIndex(u), texelIndex(v), texelIndex(w), 0u)));
  const float INVERSE = 1.0 / 255.0;
  return vec4(exactDivide(bytes.x, 255.0, INVERSE), exactDivide(bytes.y, 255.0, INVERSE),
      exactDivide(bytes.z, 255.0, INVERSE), exactDivide(bytes.w, 255.0, INVERSE));
}
