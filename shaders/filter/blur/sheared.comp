// As straight.comp, along a line that leans across the axis. An invocation makes one texel.
#include "filter/blur/gaussian.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  int axis;
  int count;
  uint taps;
  float first;
  float spacing;
  float reach;
  float falloff;
  float shear;  // texels across the axis, for each texel of the source along it
};

#define SOURCE(along, line) loadFloat(0, folded(swapped(ivec2(along, line), axis == 1)))

void main() {
  if (IS_SPARE) return;
  ivec2 texel = swapped(INVOCATION, axis == 1);
  float centre = centres(ivec4(texel.x), first, spacing).x;
  int start = int(ceil(centre - reach));
  float total = 0.0, sum = 0.0, least = HUGE, most = -HUGE;
  [[dont_unroll]] for (uint tap = 0u; tap < taps; tap++) {
    int at = start + int(tap);
    float offset = float(at) - centre, weight = gaussian(vec4(offset), falloff).x;
    float aside = clamp(offset * shear, -1048576.0, 1048576.0) + 1.0, whole = floor(aside);
    int line = texel.y + int(whole) - 1;
    float low = SOURCE(at, line), value = tame(low + (aside - whole) * (SOURCE(at, line + 1) - low));
    total += weight;
    sum += weight * value;
    least = min(least, value);
    most = max(most, value);
  }
  storeFloat(0, INVOCATION, tame(clamp(sum * reciprocal(total), least, most)));
}
