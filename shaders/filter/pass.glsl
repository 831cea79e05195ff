// What every pass of a filter starts with. Its push constants begin with a Pass named `pass`.
#include "math/exact.glsl"
#include "rasters.glsl"

layout(local_size_x = 32, local_size_y = 4) in;

// FilterPass.java fills it.
struct Pass {
  ivec2 size;     // the texels of its extent
  vec2 inverse;   // of the size on an axis that wraps, else 0
  ivec2 end;      // the invocations of this dispatch lie before this
  ivec2 first;    // and start here
};

#define INVOCATION (ivec2(gl_GlobalInvocationID.xy) + pass.first)
#define IS_SPARE any(greaterThanEqual(INVOCATION, pass.end))

// Any index within 2^22, brought into an axis: around it if it wraps, else to its nearer end.
int foldedIndex(int i, int size, float inverse) {
  return clamp(i - size * int(floor((float(i) + 0.5) * inverse)), 0, size - 1);
}

ivec2 foldedTexel(ivec2 texel, ivec2 size, vec2 inverse) {
  return ivec2(foldedIndex(texel.x, size.x, inverse.x), foldedIndex(texel.y, size.y, inverse.y));
}

#define folded(texel) foldedTexel(texel, pass.size, pass.inverse)

// x and y trade places if `swaps`, so that one shader serves both axes.
#define swapped(pair, swaps) pick(bvec2(swaps), (pair).yx, pair)

// A written raster may be read as well.
#define reloadWord(index, texel) imageLoad(writtenRasters[index], texel).x

// A word as a float, rounded by an addition: conversions may round either way.
float toFloat(uint word) { return float(int(word >> 16)) * 65536.0 + float(int(word & 0xFFFFu)); }
