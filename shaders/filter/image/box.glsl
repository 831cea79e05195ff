// An image and its mips, and the mean of a rectangle of it.
// Each component has a plane, read as one long row. It starts with the image's width and height
// and the start of each level. A level has half the texels of the one above, rounded up, along
// each axis, and covers the same area.
#include "math/exact.glsl"
#include "rasters.glsl"

// ImageFile.java has these too.
const int LEVEL_STARTS = 2;
ivec2 imageTexel(int index) { return ivec2(index & 0x3FFF, index >> 14); }

ivec2 levelSize(ivec2 size, int level) { return (size - 1 >> level) + 1; }

#if READS > 0
int imageWord(int plane, int index) { return int(loadWord(plane, imageTexel(index))); }
ivec2 imageSizeOf(int plane) { return ivec2(imageWord(plane, 0), imageWord(plane, 1)); }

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
//   planes  the raster of each component; the first stands in for any that an image lacks
vec4 boxMean(ivec4 planes, int level, vec2 low, vec2 high, bool wraps) {
  ivec2 size = levelSize(imageSizeOf(planes.x), level);
  int start = imageWord(planes.x, LEVEL_STARTS + level);
  low = snapped(low, vec2(size));
  high = snapped(high, vec2(size));
  vec4 sum = vec4(0.0), least = vec4(HUGE), most = vec4(-HUGE);
  [[dont_unroll]] for (float row = floor(low.y); row < high.y; row += 1.0) {
    int rowStart = start + texelOnAxis(row, size.y, wraps) * size.x;
    float height = min(row + 1.0, high.y) - max(row, low.y);
    [[dont_unroll]] for (float column = floor(low.x); column < high.x; column += 1.0) {
      ivec2 at = imageTexel(rowStart + texelOnAxis(column, size.x, wraps));
      vec4 value = vec4(loadFloat(planes.x, at), loadFloat(planes.y, at), loadFloat(planes.z, at), loadFloat(planes.w, at));
      sum += height * (min(column + 1.0, high.x) - max(column, low.x)) * value;
      least = min(least, value);
      most = max(most, value);
    }
  }
  // Held to the range of its texels, a flat area stays exactly flat.
  vec4 mean = clamp(sum * reciprocal((high.x - low.x) * (high.y - low.y)), least, most);
  return vec4(tame(mean.x), tame(mean.y), tame(mean.z), tame(mean.w));
}
#endif
