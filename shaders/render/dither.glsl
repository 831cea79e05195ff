// Blue noise of one step, which makes rounding right on average. The noise is a raster of ranks in
// 0..1 that repeats.
#include "rasters.glsl"
#include "render/box.glsl"

// The texel steps in one image along x, y and slices. KernelHeader.java fills it.
#define STEPS row(11)

// BandQuantizer.java has the side too.
const uint DITHER_SIDE = 128u;

// A texel's place in its image. Two tiles that share an edge have one place for it.
uvec3 placeInImage(uvec3 index, vec4 first, uvec4 steps) { return (index + uvec3(ivec3(first.xyz))) % steps.xyz; }

// What to add at a place, in steps. It stops short of a half, so that a whole step stays as it is
// despite float32's rounding. Each slice reads another part of the noise, the kernel's last raster.
float ditherAt(uvec3 place) {
  ivec2 texel = ivec2((place.xy + place.z * uvec2(37u, 59u)) % DITHER_SIDE);
  return (loadFloat(READS - 1, texel) - 0.5) * (63.0 / 64.0);
}
