// Alpha-test coverage in mips. A level's texels are ranked by alpha, and those from a cut on pass
// the test. CoverageMeter.java finds the cut at which a level has the share of the largest.
#include "branches.glsl"
#include "math/exact.glsl"

// 10 bits of alpha, and then the texel's place in a 16x16 Bayer matrix. Whole areas of a mip may
// have one alpha, and the matrix lets any share of them pass, evenly spread.
uint coverageRank(float alpha, uvec3 texel) {
  uvec2 place = texel.xy + texel.z * uvec2(5u, 9u);
  uint order = 0u;
  [[unroll]] for (uint bit = 0u; bit < 4u; bit++) {
    order = order << 2 | ((place.x ^ place.y) >> bit & 1u) << 1 | place.y >> bit & 1u;
  }
  return uint(int(clamp(alpha * 1024.0, 0.0, 1023.0))) << 8 | order;
}

// Alpha stretched so that the cut falls on the threshold, while 0 and 1 stay as they are.
// curve: the gains below and above the cut, the greatest alpha that fails and the least that passes.
float covering(float alpha, uvec3 texel, uint cut, vec4 curve) {
  float failing = min(alpha * curve.x, curve.z), passing = max(1.0 - (1.0 - alpha) * curve.y, curve.w);
  return tame(pick(coverageRank(alpha, texel) >= cut, passing, failing));
}
