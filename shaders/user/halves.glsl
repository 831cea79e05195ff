// Half floats for the user's packHalf2x16 and unpackHalf2x16. halfBits goes the other way.
#include "render/samples.glsl"
#include "user/floats.glsl"

// The half in the low 16 bits, as a tame float.
float fromHalf(uint bits) {
  uint size = bits & 0x7FFFu;
  float normal = fromBits(pick(size < 0x7C00u, 0x38000000u, 0x70000000u) + (size << 13));
  float value = pick(size < 0x400u, opaque(float(int(size))) * 5.9604644775390625e-8, normal);
  return pick((bits & 0x8000u) != 0u, -value, value);
}
