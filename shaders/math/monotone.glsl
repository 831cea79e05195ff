// A monotone cubic through some stops, with the slopes of Fritsch and Butland ("A Method for
// Constructing Local Monotone Piecewise Cubic Interpolants"). A stretch between two stops is
// (run, rise). All numbers are tame.
#include "math/shaping.glsl"

// The curve's slope where a stretch meets its neighbour, over the stretch's mean slope: 0..3.
// It is 0 at a peak, and 1 beside a neighbour with no run: at an end, or at a jump.
float steepnessTowards(vec2 own, vec2 neighbour) {
  float ratio = exactDivide(exactDivide(own.y, own.x), exactDivide(neighbour.y, neighbour.x));
  float share = saturate(exactDivide(neighbour.x, tame(own.x + neighbour.x)));
  float harmonic = exactDivide(3.0, tame(1.0 + share + (2.0 - share) * max(ratio, 0.0)));
  return pick(neighbour.x <= 0.0, 1.0, pick(ratio > 0.0, harmonic, 0.0));
}

// Rises from exactly 0 at t = 0 to exactly 1 at t = 1, with these slopes at the two ends.
float hermite(float t, float start, float end) {
  float bend = tame(tame(start * (1.0 - t)) - tame(end * t));
  return saturate(cubicFade(t) + tame(t * (1.0 - t)) * bend);
}
