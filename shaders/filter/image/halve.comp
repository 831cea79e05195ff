// Makes a mip level of one component from the level above, in the same plane. The extent is the
// new level's.
#include "filter/pass.glsl"
#include "filter/image/box.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  ivec2 above;  // the size of the level above
  int aboveStart;
  int start;
};

// How much a texel shares with each of the three above that it can overlap, in parts of which the
// axis has size * above. The first of the three is returned in w.
vec4 overlaps(int index, int size, int sizeAbove) {
  int excess = 2 * size - sizeAbove;  // 1 for an odd side, and for a side of 1
  ivec3 parts = pick(bvec3(excess == 0), ivec3(0, size, size), ivec3(index, size, size - 1 - index));
  return vec4(vec3(parts) * reciprocal(float(sizeAbove)), float(2 * index - 1));
}

float aboveAt(int x, int y) {
  ivec2 texel = clamp(ivec2(x, y), ivec2(0), above - 1);
  return uintBitsToFloat(reloadWord(0, imageTexel(aboveStart + texel.y * above.x + texel.x)));
}

// As differences from the middle one, so that a flat area stays exactly flat.
float blend(vec4 shares, float a, float b, float c) { return tame(b + (shares.x * (a - b) + shares.z * (c - b))); }

float rowAt(vec4 across, int y) {
  int x = int(across.w);
  return blend(across, aboveAt(x, y), aboveAt(x + 1, y), aboveAt(x + 2, y));
}

void main() {
  if (IS_SPARE) return;
  vec4 across = overlaps(INVOCATION.x, pass.size.x, above.x), down = overlaps(INVOCATION.y, pass.size.y, above.y);
  int y = int(down.w);
  float mean = blend(down, rowAt(across, y), rowAt(across, y + 1), rowAt(across, y + 2));
  storeWord(0, imageTexel(start + INVOCATION.y * pass.size.x + INVOCATION.x), bitsOf(mean));
}
