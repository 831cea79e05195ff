// What the user's GLSL is given. It is compiled with the user's file, and never is part of a kernel.
uint noisebake_seed;

// A call of this becomes one of texelBytes, in texels.glsl.
uint noisebake_bytes(const ivec3 texel) { return 0u; }

vec4 noisebake_levels(ivec3 texel) {
  return vec4(ivec4(uvec4(noisebake_bytes(texel)) >> uvec4(0, 8, 16, 24) & 255u));
}

vec4 noisebake_texel(ivec3 texel) { return noisebake_levels(texel) / 255.0; }

vec4 noisebake_along_x(ivec3 texel, float t) {
  vec4 left = noisebake_levels(texel);
  return left + t * (noisebake_levels(texel + ivec3(1, 0, 0)) - left);
}

vec4 noisebake_along_xy(ivec3 texel, vec2 t) {
  vec4 upper = noisebake_along_x(texel, t.x);
  return upper + t.y * (noisebake_along_x(texel + ivec3(0, 1, 0), t.x) - upper);
}

// As a sampler filters it: texel i has its centre at (i + 0.5) / 64.
vec4 noisebake_texture(vec3 place) {
  vec3 at = fract(place) * 64.0 - 0.5, t = at - floor(at);
  ivec3 texel = ivec3(floor(at));
  vec4 near = noisebake_along_xy(texel, t.xy);
  return (near + t.z * (noisebake_along_xy(texel + ivec3(0, 0, 1), t.xy) - near)) / 255.0;
}
