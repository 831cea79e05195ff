// Compares pairs of lines of texels, for the seam test. An invocation walks one row of one line and
// sums in that order, so the result is the same on every device. x counts lines, and y rows.
// A texel's gap is that of its furthest component, in whichever pair of bands agrees best.
// Writes the sum of the gaps, the largest, how many pass `tolerance`, and the largest magnitude.
#include "bands.glsl"
#include "buffers.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(push_constant) uniform Arguments {
  uvec3 near;  // word of each pair's first texel on one side
  uint pairs;  // 1..3
  uvec3 far;   // and on the other
  uint components;
  uvec3 counts;  // lines, rows, and texels in a row
  uint target;   // quad of the work buffer
  uvec3 pitches;  // words between them
  float tolerance;
  vec2 held;  // the range that the file can hold
};

void main() {
  uvec2 place = gl_GlobalInvocationID.xy;
  if (any(greaterThanEqual(place, counts.xy))) return;
  float sum = 0.0, largest = 0.0, beyond = 0.0, magnitude = 0.0;
  [[dont_unroll]] for (uint texel = 0u; texel < counts.z; texel++) {
    uint offset = place.x * pitches.x + place.y * pitches.y + texel * pitches.z;
    float gap = 3.0e38;
    [[dont_unroll]] for (uint pair = 0u; pair < pairs; pair++) {
      uvec2 start = offset + pick(bvec2(pair == 0u), uvec2(near.x, far.x),
          pick(bvec2(pair == 1u), uvec2(near.y, far.y), uvec2(near.z, far.z)));
      float furthest = 0.0;
      [[dont_unroll]] for (uint i = 0u; i < components; i++) {
        vec2 ends = clamp(vec2(bandFloat(start.x + i), bandFloat(start.y + i)), held.x, held.y);
        furthest = max(furthest, abs(ends.x - ends.y));
        magnitude = max(magnitude, max(abs(ends.x), abs(ends.y)));
      }
      gap = min(gap, furthest);
    }
    sum += gap;
    largest = max(largest, gap);
    beyond += float(gap > tolerance);
  }
  workQuads[target + place.x * counts.y + place.y] = floatBitsToUint(vec4(sum, largest, beyond, magnitude));
}
