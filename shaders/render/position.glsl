// From a texel of the box to its position and time. A position counts images on each axis.
#include "math/trigonometry.glsl"
#include "render/box.glsl"

// (x, y, layer) of the box's corner in the file's picture, then the slices in a frame.
#define CORNER row(0)
// Columns of an atlas, a cell's width and height with its padding, and the layers that there are.
#define ATLAS row(1)
// The periods in x and y with which a cell's padding wraps, 0 where it does not; then its texels.
#define PADDING row(10)
// For each of x, y, slice and frame: see coordinate().
#define FIRST_INDEX floats(2)
#define STEP_HIGH floats(3)
#define STEP_LOW floats(4)
#define WHOLE floats(5)
#define FRACTION floats(6)
// From one of a texel's samples to the next, in x and y.
#define SAMPLE_STEP floats(7)

// The step is in two parts, the high one short enough for its product to be exact. So the last
// vertex of a tile comes to exactly 1, and has the bits of the next tile's first.
float coordinate(uint index, float first, float high, float low, float whole, float fraction) {
  float n = float(int(index)) + first;
  return whole + (n * high + n * low) + fraction;
}

// (x, y, layer) of the texel that an atlas shows at a place.
uvec3 inAtlas(uint x, uint y, uvec4 atlas, uvec4 padding) {
  uvec2 cell = uvec2(x, y) / atlas.yz;
  uvec2 own = uvec2(x, y) - cell * atlas.yz - padding.z;
  uvec2 edge = uvec2(clamp(ivec2(own), ivec2(0), ivec2(atlas.yz - 2u * padding.z - 1u)));
  uvec2 period = max(padding.xy, 1u), wrapped = (own + padding.z * period) % period;
  bvec2 wraps = notEqual(pick(equal(own, edge), uvec2(0u), padding.xy), uvec2(0u));
  return uvec3(pick(wraps, wrapped, edge), cell.y * atlas.x + cell.x);
}

// The point of the sphere, one image across, that lies in a direction of unit length.
vec3 onSphere(vec3 direction) { return 0.5 + 0.5 * direction; }

// The faces are +x, -x, +y, -y, +z, -z, oriented as in Vulkan's "Cube Map Face Selection".
vec3 cubeDirection(float u, float v, uint face) {
  float s = 2.0 * u - 1.0, t = 2.0 * v - 1.0;
  float side = pick((face & 1u) == 0u, 1.0, -1.0);
  vec3 d = pick(bvec3(face < 4u), vec3(s, side, side * t), vec3(side * s, -t, side));
  d = pick(bvec3(face < 2u), vec3(side, -t, -side * s), d);
  return d * reciprocal(exactSqrt(d.x * d.x + d.y * d.y + d.z * d.z));
}
