// An image and its mips, and the mean of a rectangle of it.
// Each component has a plane, read as one long row. It starts with the image's width and height
// and the start of each level. A level has half the texels of the one above, rounded up, along
// each axis, and covers the same area.
#include "math/exact.glsl"

// ImageFile.java has these too.
const int LEVEL_STARTS = 2;
ivec2 imageTexel(int index) { return ivec2(index & 0x3FFF, index >> 14); }

// A plane for each of four components. The first stands in for any that an image lacks.
#define PLANES utexture2D x, utexture2D y, utexture2D z, utexture2D w

int imageWord(utexture2D plane, int index) { return int(texelFetch(plane, imageTexel(index), 0).x); }
ivec2 imageSizeOf(utexture2D plane) { return ivec2(imageWord(plane, 0), imageWord(plane, 1)); }
ivec2 levelSize(ivec2 size, int level) { return (size - 1 >> level) + 1; }

// An edge of a rectangle has been rounded on its way here, and must still take in no other texel.
vec2 snapped(vec2 edge, vec2 size) {
  vec2 nearest = floor(edge + 0.5);
  return pick(lessThanEqual(abs(edge - nearest), (size + 16.0) * 4.76837158e-7), nearest, edge);
}

int texelOnAxis(float index, int size, bool wraps) {
  float texels = float(size);
  return clamp(int(pick(wraps, index - texels * floor((index + 0.5) * reciprocal(texels)), index)), 0, size - 1);
}

// The mean from `low` to `high`, in the level's texels, which are at most 16 apart and 1/2 or more.
vec4 boxMean(PLANES, int level, vec2 low, vec2 high, bool wraps) {
  ivec2 size = levelSize(imageSizeOf(x), level);
  int start = imageWord(x, LEVEL_STARTS + level);
  low = snapped(low, vec2(size));
  high = snapped(high, vec2(size));
  vec4 sum = vec4(0.0), least = vec4(HUGE), most = vec4(-HUGE);
  [[dont_unroll]] for (float row = floor(low.y); row < high.y; row += 1.0) {
    int rowStart = start + texelOnAxis(row, size.y, wraps) * size.x;
    float height = min(row + 1.0, high.y) - max(row, low.y);
    [[dont_unroll]] for (float column = floor(low.x); column < high.x; column += 1.0) {
      ivec2 at = imageTexel(rowStart + texelOnAxis(column, size.x, wraps));
      vec4 value = uintBitsToFloat(uvec4(texelFetch(x, at, 0).x, texelFetch(y, at, 0).x, texelFetch(z, at, 0).x, texelFetch(w, at, 0).x));
      sum += height * (min(column + 1.0, high.x) - max(column, low.x)) * value;
      least = min(least, value);
      most = max(most, value);
    }
  }
  // Held to the range of its texels, a flat area stays exactly flat.
  vec4 mean = clamp(sum * reciprocal((high.x - low.x) * (high.y - low.y)), least, most);
  return vec4(tame(mean.x), tame(mean.y), tame(mean.z), tame(mean.w));
}
