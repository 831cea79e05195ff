// Starts a level: the eroded level before, with the detail that only this level has. Level ground
// takes less of it, and silt buries it, so that valley floors stay smooth.
// It reads this level's original, and then, enlarged, the original, the height and the bedrock of
// the level before. It writes the height and the bedrock.
#include "filter/erosion/cells.glsl"
#include "filter/keys.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  float perSteep;    // the inverse of the rise across two cells from which all detail is taken
  float leastShare;  // of the detail
  float perBurial;   // the inverse of the depth of silt that hides half of it
  float roughness;   // random bumps, for each unit of that rise: they bend rivers off the grid
  uint seed;
};

float coarseAt(int x, int y) { return loadFloat(2, folded(INVOCATION + ivec2(x, y))); }

void main() {
  if (IS_SPARE) return;
  float x = tame(coarseAt(1, 0) - coarseAt(-1, 0)), y = tame(coarseAt(0, 1) - coarseAt(0, -1));
  float rise = exactSqrt(x * x + y * y);
  // Enlarging flattens the ground along an open edge, and only the detail has its slope.
  bool nearEdge = either(isOutside(INVOCATION - 2), isOutside(INVOCATION + 2));
  float steepness = pick(nearEdge, 1.0, saturate(rise * perSteep));
  uint random = (keyOf(INVOCATION) ^ seed) * 0x2C1B3C6Du;
  float bump = rise * (roughness * (float(int((random ^ random >> 15) * 0x297A2D39u) >> 16) * (1.0 / 32768.0)));
  float detail = tame(loadFloat(0, INVOCATION) - loadFloat(1, INVOCATION));
  float coarse = loadFloat(2, INVOCATION), silt = tame(max(coarse - loadFloat(3, INVOCATION), 0.0));
  detail = tame(detail * reciprocal(tame(1.0 + silt * perBurial)));
  float height = tame(coarse + bump + detail * (leastShare + (1.0 - leastShare) * steepness));
  storeFloat(0, INVOCATION, height);
  storeFloat(1, INVOCATION, tame(height - silt));
}
