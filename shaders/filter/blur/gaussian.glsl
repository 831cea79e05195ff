// The weights of a Gaussian, within 0.03% of its peak. They come to 0 at 4.5 deviations.
//   falloff  1 / (32 deviation^2)
#include "filter/pass.glsl"

vec4 gaussian(vec4 offset, float falloff) {
  // exp(-16 y), as the sixteenth power of a short series. An offset is a multiple of 2^-24 or more.
  vec4 y = min(offset * offset * falloff, 0.64);
  vec4 weight = 1.0 - y * (1.0 - y * (0.5 - y * 0.166666667));
  weight *= weight;
  weight *= weight;
  weight *= weight;
  return max(weight * weight - 3.5e-5, 0.0);
}

// Where a texel of the result lies in the source, rounded to a multiple of 2^-24 or more.
vec4 centres(ivec4 texels, float first, float spacing) {
  return (first + vec4(texels) * spacing + 1.0) - 1.0;
}
