// Measures the alpha of some rows of a mip level. Of the largest level it counts the texels that
// pass the test; of any other it stores each texel's rank. A workgroup takes one stretch of a row.
#include "buffers.glsl"
#include "render/coverage.glsl"
#include "render/means.glsl"

const uint LANES = 64u, STRETCH = 4096u;
layout(local_size_x = LANES) in;

layout(push_constant) uniform Arguments {
  uvec3 ring;  // as OWN_MEANS
  uint level;
  uint width, height;
  float passing;  // the least alpha that is stored as one above the threshold
  uint target;    // the word of the input that counts, or of the work buffer where the ranks go
};

void main() {
  uint y = gl_WorkGroupID.y, start = meanRow(uvec4(ring, 0u), width, y), passed = 0u;
  uvec2 inLevel = uvec2((ring.z + y) % height, (ring.z + y) / height);
  uint end = min((gl_WorkGroupID.x + 1u) * STRETCH, width);
  for (uint x = gl_WorkGroupID.x * STRETCH + gl_LocalInvocationID.x; x < end; x += LANES) {
    float alpha = loadFloat(0, meanTexel(start + x));
    passed += uint(alpha >= passing);
    when (level > 0u) workWords[target + y * width + x] = coverageRank(alpha, uvec3(x, inLevel));
  }
  when (both(level == 0u, passed > 0u)) atomicAdd(inputWords[target], passed);
}
