// Value noise read from the 64^3 texture of PCG bytes. It repeats after 64 cells.
//   a, time   the lattice's axes; a still image is a slice, and time moves along z
//   fade      0 quintic, 1 cubic, 2 linear
//   hardware  1 for one filtered tap, which differs by device and wraps only at 64 cells
// The key picks a place in the texture and, unless `hardware`, a permutation of the bytes.
// Returns 0..1.
#include "noise/lattice.glsl"

layout(binding = 12) uniform sampler3D nearestBytes;
layout(binding = 13) uniform sampler3D blendedBytes;

vec3 texturePlace(uvec3 index, uint place) {
  return (vec3(ivec3((index & 63u) + (uvec3(place) >> uvec3(26, 20, 14) & 63u))) + 0.5) * (1.0 / 64.0);
}

// The bytes at (x, y), (x + 1, y), (x, y + 1) and (x + 1, y + 1).
uvec4 textureTap(uint x, uint y, uint z, uint place) {
  vec4 unit = textureLod(nearestBytes, texturePlace(uvec3(x, y, z), place), 0.0);
  return uvec4(ivec4(unit * 255.0 + 0.5));
}

float textureSlice(Axis x, Axis y, uint z, uvec2 key, int fade) {
  uvec4 bytes = textureTap(x.index, y.index, z, key.x);
  uint right = wrapped(x.index + 1u, x.count), below = wrapped(y.index + 1u, y.count);
  // The packed neighbours are wrong in the last cell of a period.
  when (either(right != x.index + 1u, below != y.index + 1u)) {
    bytes.yzw = uvec3(textureTap(right, y.index, z, key.x).x,
        textureTap(x.index, below, z, key.x).x, textureTap(right, below, z, key.x).x);
  }
  bytes = (bytes ^ key.y) * 157u & 255u;
  bytes = ((bytes ^ bytes >> 4) + (key.y >> 8)) * 109u & 255u;
  bytes = ((bytes ^ bytes >> 3) + (key.y >> 16)) * 203u & 255u;
  vec4 v = vec4(ivec4(bytes));
  float across = faded(x, fade);
  return lerp(lerp(v.x, v.y, across), lerp(v.z, v.w, across), faded(y, fade)) * (1.0 / 255.0);
}

float textureVolume(Axis x, Axis y, Axis z, bool still, uvec2 key, int fade, int hardware) {
  if (hardware != 0) {
    vec3 within = vec3(faded(x, fade), faded(y, fade), still ? 0.0 : faded(z, fade));
    vec3 place = texturePlace(uvec3(x.index, y.index, still ? 0u : z.index), key.x);
    return textureLod(blendedBytes, place + within * (1.0 / 64.0), 0.0).r;
  }
  if (still) {
    return textureSlice(x, y, 0u, key, fade);
  }
  return lerp(textureSlice(x, y, z.index, key, fade),
      textureSlice(x, y, wrapped(z.index + 1u, z.count), key, fade), faded(z, fade));
}

float textureNoise(Axis a[DIMENSIONS], int fade, int hardware) {
  uvec2 key = uvec2(a[0].key, a[1].key);
  return saturate(textureVolume(a[0], a[1], a[DIMENSIONS - 1], DIMENSIONS == 2, key, fade, hardware));
}

float textureNoise(Axis a[DIMENSIONS], Axis time, int fade, int hardware) {
  uvec2 key = uvec2(a[0].key, a[1].key);
#if DIMENSIONS == 2
  return saturate(textureVolume(a[0], a[1], time, false, key, fade, hardware));
#else
  return saturate(lerp(textureVolume(a[0], a[1], a[2], false, key ^ time.low, fade, hardware),
      textureVolume(a[0], a[1], a[2], false, key ^ time.high, fade, hardware),
      faded(time, fade)));
#endif
}
