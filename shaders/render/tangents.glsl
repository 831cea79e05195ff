// The axes of a picture on a sphere or a cube map, as unit vectors that touch the sphere at a
// position. x runs with the picture's u. y is at right angles to x, on the side to which v grows.
#include "render/position.glsl"

vec3 tamed(vec3 v) { return vec3(tame(v.x), tame(v.y), tame(v.z)); }

float productOf(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

// Zero stays zero.
vec3 atUnitLength(vec3 v) { return tamed(v * reciprocal(exactSqrt(max(productOf(v, v), 1e-20)))); }

vec3 upAt(vec3 position) { return atUnitLength(position - 0.5); }

// East. Every way is south at a pole, so there the texel's own longitude says which is east.
vec3 eastAt(vec3 up, float u) {
  bool atPole = abs(up.x) + abs(up.z) < 2e-6;
  return pick(bvec3(atPole), vec3(-cosineOfTurns(u), 0.0, sineOfTurns(u)), atUnitLength(vec3(up.z, 0.0, -up.x)));
}

// The way in which u grows on a face of cubeDirection.
vec3 alongFace(vec3 up, uint face) {
  float side = pick(either(face == 0u, face == 5u), -1.0, 1.0);
  vec3 axis = pick(bvec3(face < 2u), vec3(0.0, 0.0, side), vec3(side, 0.0, 0.0));
  return atUnitLength(axis - productOf(axis, up) * up);
}

vec3 downThePicture(vec3 across, vec3 up) { return tamed(across.yzx * up.zxy - across.zxy * up.yzx); }
