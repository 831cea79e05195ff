// One texel of a mip level: the mean of the area that it covers in the level above. The area never
// crosses an edge, so a seamless image stays seamless. An odd side takes three weighted taps.
#include "math/exact.glsl"
#include "render/box.glsl"
#include "render/means.glsl"

// (x, y, z) of the box's corner in its level.
#define CORNER row(0)
// The size of the level above.
#define ABOVE row(1)
// The ring that has its means.
#define MEANS_ABOVE row(2)
// The cut and the curve of coverage.glsl.
#define COVERAGE_CUT row(3).x
#define COVERAGE_CURVE floats(4)

uint tapsOf(uint size) { return pick(size == 1u, 1u, 2u + (size & 1u)); }

float tapWeight(uint tap, uint index, uint size) {
  uint halved = size / 2u;
  uint share = pick(tap == 0u, halved - index, pick(tap == 1u, halved, index + 1u));
  return pick(size == 1u, 1.0, pick((size & 1u) == 0u, 0.5, float(int(share)) * reciprocal(float(int(size)))));
}

// The means of one texel; there is a raster for each of their components, to read and to write.
vec4 meanAt(uint index) {
  ivec2 texel = meanTexel(index);
  vec4 mean = vec4(loadFloat(0, texel), 0.0, 0.0, 0.0);
#if WRITES > 1
  mean.y = loadFloat(1, texel);
#endif
#if WRITES > 2
  mean.z = loadFloat(2, texel);
#endif
#if WRITES > 3
  mean.w = loadFloat(3, texel);
#endif
  return mean;
}

vec4 reduced(uvec3 texel, uvec4 corner, uvec4 above, uvec4 ring) {
  texel = min(texel + corner.xyz, max(above.xyz / 2u, 1u) - 1u);
  uvec3 first = 2u * texel;
  vec3 across = vec3(tapWeight(0u, texel.x, above.x), tapWeight(1u, texel.x, above.x), tapWeight(2u, texel.x, above.x));
  vec4 sum = vec4(0.0);
  for (uint z = 0u; z < tapsOf(above.z); z++) {
    for (uint y = 0u; y < tapsOf(above.y); y++) {
      float weight = tapWeight(z, texel.z, above.z) * tapWeight(y, texel.y, above.y);
      uint start = meanRow(ring, above.x, (first.z + z) * above.y + first.y + y) + first.x;
      for (uint x = 0u; x < tapsOf(above.x); x++) {
        sum += weight * pick(x == 0u, across.x, pick(x == 1u, across.y, across.z)) * meanAt(start + x);
      }
    }
  }
  return vec4(tame(sum.x), tame(sum.y), tame(sum.z), tame(sum.w));
}
