// Resamples along one axis through a Gaussian. An invocation makes four texels on each of four
// lines, which share their loads and weights. The extent is the source's.
#include "filter/blur/gaussian.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  int axis;
  int count;      // texels of the result along the axis
  uint taps;
  float first;    // where the first of them lies in the source
  float spacing;  // and how far apart they are
  float reach;
  float falloff;
};

#define TEXEL(along, line) swapped(ivec2(along, line), axis == 1)

void storeLines(int along, ivec4 lines, vec4 sum, float total, vec4 least, vec4 most) {
  // Held to the range of its taps, a flat area stays exactly flat.
  vec4 mean = clamp(sum * reciprocal(total), least, most);
  storeFloat(0, TEXEL(along, lines.x), tame(mean.x));
  storeFloat(0, TEXEL(along, lines.y), tame(mean.y));
  storeFloat(0, TEXEL(along, lines.z), tame(mean.z));
  storeFloat(0, TEXEL(along, lines.w), tame(mean.w));
}

void main() {
  if (IS_SPARE) return;
  ivec2 block = swapped(4 * INVOCATION, axis == 1), size = swapped(pass.size, axis == 1);
  float inverse = swapped(pass.inverse, axis == 1).x;
  ivec4 texels = min(block.x + ivec4(0, 1, 2, 3), count - 1);
  ivec4 lines = min(block.y + ivec4(0, 1, 2, 3), size.y - 1);
  vec4 centre = centres(texels, first, spacing);
  int start = int(ceil(centre.x - reach));
  vec4 total = vec4(0.0), sum0 = total, sum1 = total, sum2 = total, sum3 = total;
  vec4 least = vec4(HUGE), most = vec4(-HUGE);
  [[dont_unroll]] for (uint tap = 0u; tap < taps; tap++) {
    int at = start + int(tap), source = foldedIndex(at, size.x, inverse);
    vec4 weight = gaussian(float(at) - centre, falloff);
    vec4 value = vec4(loadFloat(0, TEXEL(source, lines.x)), loadFloat(0, TEXEL(source, lines.y)),
                      loadFloat(0, TEXEL(source, lines.z)), loadFloat(0, TEXEL(source, lines.w)));
    total += weight;
    sum0 += weight.x * value;
    sum1 += weight.y * value;
    sum2 += weight.z * value;
    sum3 += weight.w * value;
    least = min(least, value);
    most = max(most, value);
  }
  storeLines(texels.x, lines, sum0, total.x, least, most);
  storeLines(texels.y, lines, sum1, total.y, least, most);
  storeLines(texels.z, lines, sum2, total.z, least, most);
  storeLines(texels.w, lines, sum3, total.w, least, most);
}
