// Reads an image as a field: its mean over a texel of the canvas, or over one of its own if that
// is larger, which is bilinear interpolation.
#include "filter/image/box.glsl"

const int REPEAT = 0, CLAMP = 1, NONE_OUTSIDE = 2;

//   uv      the position; the image covers 0..1
//   texel   the canvas's texel, in those units
//   inset   1 if the outer texels lie on the image's edges, as vertices do, else 0
vec4 imageAt(ivec4 planes, vec2 uv, vec2 texel, float inset, int wrap, bool nearest) {
  ivec2 size = imageSizeOf(planes.x);
  vec2 steps = max(vec2(size) - inset, 1.0);
  texel = clamp(texel, 1e-9, 1e6);
  // The vertex at 1 is the last of its own repeat, and not the first of the next.
  vec2 repeats = pick(greaterThan(uv * inset, vec2(0.0)), ceil(uv) - 1.0, floor(uv));
  vec2 within = wrap == REPEAT ? uv - repeats : clamp(uv, -4.0, 5.0);
  vec2 centre = within * steps + 0.5 * inset, width = clamp(texel * steps, vec2(1.0), vec2(size));
  centre = nearest ? floor(snapped(centre, vec2(size))) + 0.5 : centre;
  width = nearest ? vec2(1.0) : width;
  // The finest level on which the box is under 4 texels one way and 16 the other.
  int level = max(findMSB(uint(max(0.5 * min(width.x, width.y), 0.125 * max(width.x, width.y)))), 0);
  vec2 texels = vec2(levelSize(size, level));
  vec2 shrink = vec2(exactDivide(texels.x, float(size.x)), exactDivide(texels.y, float(size.y)));
  vec2 reach = 0.5 * clamp(width * shrink, 1.0, 16.0);
  vec4 mean = boxMean(planes, level, centre * shrink - reach, centre * shrink + reach, wrap == REPEAT);
  // How much of the canvas's texel lies on the image.
  vec2 inside = clamp(min(uv, 1.0 - uv) * vec2(reciprocal(texel.x), reciprocal(texel.y)) + 0.5 * (1.0 + inset), 0.0, 1.0);
  inside = floor(nearest ? inside + 0.5 : inside * 256.0 + 0.5) * (nearest ? 1.0 : 0.00390625);
  mean *= wrap == NONE_OUTSIDE ? inside.x * inside.y : 1.0;
  return vec4(tame(mean.x), tame(mean.y), tame(mean.z), tame(mean.w));
}

// What a normal is multiplied by to give it unit length. One that is as near to that as 8 bits come
// is left as it is, so that it is written back as it was read.
float normalFactor(vec4 n) {
  float square = n.x * n.x + n.y * n.y + n.z * n.z;
  return pick(abs(square - 1.0) < 0.016, 1.0, reciprocal(exactSqrt(square)));
}
