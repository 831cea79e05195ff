// Reads a raster of the canvas as a field: exact at texel centres, and bilinear between them.
// On a seamless axis the raster wraps. On any other its edge texel repeats.
#include "math/shaping.glsl"
#include "rasters.glsl"

// Where a position falls along one axis of a raster.
struct Footprint {
  int low, high;  // the texels on either side
  float share;    // of the high one, 0..1
};

//   position  in images
//   ruler     the canvas's origin, its texels in one image, where the first lies, and 1 if it wraps
//   size      the raster's texels
Footprint footprintAt(float position, vec4 ruler, uint size) {
  float at = clamp((position - ruler.x) * ruler.y - ruler.z, -4194304.0, 4194304.0);
  // A texel's own position has been rounded on its way here, and must still read that texel alone.
  float nearest = floor(at + 0.5), rounding = (abs(position * ruler.y) + abs(at) + 1.0) * 2.38418579e-7;
  at = pick(abs(at - nearest) <= min(rounding, 0.125), nearest, at);
  float low = floor(at), texels = float(int(size));
  float wrapped = low - texels * floor((low + 0.5) * reciprocal(texels));
  vec2 sides = pick(bvec2(ruler.w > 0.0), vec2(wrapped, pick(wrapped + 1.0 < texels, wrapped + 1.0, 0.0)), low + vec2(0.0, 1.0));
  sides = clamp(sides, 0.0, texels - 1.0);
  return Footprint(int(sides.x), int(sides.y), saturate(at - low));
}

#define NEAREST(plane, x, y) tame(loadFloat(plane, ivec2(x, y)))

#define ALONG_ROW(plane, x, row) \
  exactMix(loadFloat(plane, ivec2(x.low, row)), loadFloat(plane, ivec2(x.high, row)), x.share)
#define BILINEAR(plane, x, y) exactMix(ALONG_ROW(plane, x, y.low), ALONG_ROW(plane, x, y.high), y.share)

// The texel of a tile that is laid over the canvas's texels again and again.
//   at  the position in texels, with the middle of the first at 1/2
int tileTexel(float at, uint size) {
  float index = floor(clamp(at, -4194304.0, 4194304.0)), texels = float(int(size));
  return int(clamp(index - texels * floor((index + 0.5) * reciprocal(texels)), 0.0, texels - 1.0));
}

// The texel of a raster that is nearest to a position, with the arguments of footprintAt.
int nearestTexel(float position, vec4 ruler, uint size) {
  float at = (position - ruler.x) * ruler.y - ruler.z + 0.5;
  return pick(ruler.w > 0.0, tileTexel(at, size), int(clamp(at, 0.0, float(int(size)) - 1.0)));
}
