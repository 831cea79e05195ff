// The folds that shape each octave of a fractal before it is weighted.
//   octave  its value, as a rule in 0..1
//   carry   1 for the first octave, and after that what the fold returned for the one before
// Each returns the shaped octave, and the carry for the next.
#include "math/exact.glsl"

vec2 billowFold(float octave, float carry) { return vec2(abs(2.0 * octave - 1.0), carry); }

vec2 ridgedFold(float octave, float carry) {
  float ridge = 1.0 - abs(2.0 * octave - 1.0);
  return vec2(tame(ridge * ridge), carry);
}

// Low ground damps the octaves after it (Musgrave).
vec2 hybridFold(float octave, float carry) {
  float damped = exactMultiply(carry, octave);
  return vec2(damped, saturate(2.0 * damped));
}
