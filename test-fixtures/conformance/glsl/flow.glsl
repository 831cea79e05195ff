// Loops, branches, indices and what the host gives.
#include "inputs.glsl"

struct Nearest {
  float distance;
  ivec2 cell;
};

vec2 point(ivec2 cell) {
  uint h = scramble(uint(cell.x) ^ scramble(uint(cell.y) + noisebake_seed));
  return vec2(cell) + unpackUnorm2x16(h);
}

void keepNearer(inout Nearest best, vec2 p, ivec2 cell) {
  float d = distance(p, point(cell));
  if (d >= best.distance) return;
  best = Nearest(d, cell);
}

// Signed counters from -reach to reach.
vec3 cells(vec2 p, int reach) {
  Nearest best = Nearest(1e30, ivec2(0));
  for (int y = -reach; y <= reach; y++) {
    for (int x = -reach; x <= reach; x++) keepNearer(best, p, ivec2(floor(p)) + ivec2(x, y));
  }
  return vec3(best.distance, best.cell);
}

float escape(vec2 c) {
  vec2 z;
  for (float n = 0.0; ; n++) {
    z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
    if (dot(z, z) > 1e12 || n > 300.0) return n + z.x * 1e-12;
  }
}

// Loops that only the device can count, and indices that are out of range.
vec4 open(vec2 p) {
  int n = int(p.x * 9.0) + 1, steps = 0;
  float seen[5];
  do {
    if (++steps % 3 == 0) continue;
    seen[steps - 4] += float(n);
    n = n % 2 == 0 ? n / 2 : 3 * n + 1;
  } while (n > 1);
  int index = int(p.y * 4.0) - 3;
  return vec4(escape(p - 1.5), steps, seen[index], mat2(p, p.yx)[index][index - 1]);
}

vec4 textured(vec3 p) { return noisebake_texture(p / 64.0) - noisebake_texel(ivec3(p) - 70); }

// A hash that magnifies the last bit of a sine.
float sine_noise(vec2 p) {
  vec2 cell = floor(p), f = smoothstep(0.0, 1.0, fract(p));
  vec4 corners = dot(cell, vec2(23.71, 157.3)) + vec4(0.0, 23.71, 157.3, 181.01);
  vec4 h = fract(sin(corners + float(noisebake_seed % 1000u)) * 52813.7);
  return mix(mix(h.x, h.y, f.x), mix(h.z, h.w, f.x), f.y);
}
