// The share of cosine-weighted sky that a height field sees, from its horizon in 12 directions.
// The texels of any 3x3 block look in other directions and step to other distances, for pool.comp
// to average. The result has a rim, so that this holds at the edges of a canvas of any size.
// Horizons are measured from the tangent plane, so any plane sees exactly all of its sky.
// Distances are in radii.
#include "filter/pass.glsl"
#include "math/trigonometry.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  vec2 reach;      // the radius in texels
  vec2 perTexel;   // its inverse
  vec4 bisection;  // growth^(-1/2), growth^(-1/4) and so on
  float rise;      // how high 1 stands
  float nearest;   // the first step
  float growth;    // from each step to the next
  uint steps;
  ivec2 rim;
};

const uint SLICES = 6u;
const float STEEPEST = 1e4;

vec2 size = vec2(pass.size);
float up = pick(rise < 0.0, -1.0, 1.0);

vec2 here;
float ground;
vec2 gradient;  // a texel

// As `folded`, in floats, which spares the innermost loop its conversions.
float heightAt(vec2 offset) {
  vec2 texel = here + offset;
  return loadFloat(0, ivec2(clamp(texel - size * floor((texel + 0.5) * pass.inverse), vec2(0.0), size - 1.0)));
}

// The texel at a distance. Mirrored, it serves the opposite direction too.
struct Probe {
  vec2 offset;
  float distance;
  float plane;   // how far the tangent plane rises on the way
  float weight;  // turns a height above that into a slope
};

// What stands in the last quarter of the radius sinks away, so that no ring shows.
Probe probeAt(vec2 stride, float distance) {
  vec2 offset = floor(stride * distance + 0.5), radii = offset * perTexel;
  float fade = up * clamp(4.0 - 4.0 * distance, 0.0, 1.0);
  return Probe(offset, distance, gradient.x * offset.x + gradient.y * offset.y,
      fade * inverseRoot(max(radii.x * radii.x + radii.y * radii.y, 1e-14)));
}

Probe mirrored(Probe p) { return Probe(-p.offset, p.distance, -p.plane, p.weight); }

// (slope above the tangent plane, distance): the higher of a horizon and a probe's texel.
vec2 higher(vec2 horizon, Probe probe) {
  float slope = tame(heightAt(probe.offset) - ground - probe.plane) * probe.weight;
  return pick(bvec2(slope > horizon.x), vec2(slope, probe.distance), horizon);
}

// The steps overshoot the top edge of a wall, so this closes in on the horizons ahead and behind.
// Each search waits for its last load, so a CPU runs the two faster in turns. Returns their slopes.
vec2 refined(vec2 ahead, vec2 behind, vec2 stride) {
  [[unroll]] for (int i = 0; i < 4; i++) {
    Probe forth = probeAt(stride, ahead.y * bisection[i]), back = probeAt(-stride, behind.y * bisection[i]);
    ahead = higher(ahead, forth);
    behind = higher(behind, back);
  }
  return min(vec2(tame(ahead.x), tame(behind.x)) * abs(rise), STEEPEST);
}

// The integral of the cosine from a horizon to the zenith, but for a constant factor, on ground
// of a given slope (as in Jimenez et al., "Practical Real-Time Strategies for Accurate Indirect
// Occlusion", 2016).
float skyAbove(float horizon, float slope) {
  horizon = tame(horizon);
  return (1.0 + slope * horizon) * reciprocal(1.0 + horizon * horizon) - slope * exactAtan2(1.0, horizon);
}

void main() {
  if (IS_SPARE) return;
  here = vec2(folded(INVOCATION - rim));
  ground = heightAt(vec2(0));
  gradient = 0.5 * vec2(heightAt(vec2(1, 0)) - heightAt(vec2(-1, 0)), heightAt(vec2(0, 1)) - heightAt(vec2(0, -1)));
  // Its place in that block turns a texel's directions by up to the 30 degrees between two.
  uvec2 cell = uvec2(INVOCATION) % 3u;
  uint place = (cell.x + 2u * cell.y) % 3u * 3u + (cell.x + cell.y) % 3u;
  float angle = (float(int(place)) + 0.5) * 0.0581776417, square = angle * angle;
  vec2 direction = vec2(1.0 - square * (0.5 - square * 0.0416666667), angle * (1.0 - square * 0.166666667));
  float seen = 0.0, whole = 0.0;
  [[dont_unroll]] for (uint slice = 0u; slice < SLICES; slice++) {
    vec2 stride = direction * reach;
    // Each slice steps to other distances, so that together they miss no thin ridge.
    float distance = nearest * (1.0 + (growth - 1.0) * (float(int((place * 24u + slice * 19u) % 54u)) * 0.0185185185));
    vec2 ahead = vec2(0.0, distance), behind = ahead;
    [[dont_unroll]] for (uint i = 0u; i < steps; i++) {
      Probe probe = probeAt(stride, distance);
      ahead = higher(ahead, probe);
      behind = higher(behind, mirrored(probe));
      distance *= growth;
    }
    float slope = tame(clamp(tame(gradient.x * stride.x + gradient.y * stride.y) * rise, -STEEPEST, STEEPEST));
    vec2 excess = refined(ahead, behind, stride);
    seen += skyAbove(slope + excess.x, slope) + skyAbove(excess.y - slope, -slope);
    whole += skyAbove(slope, slope) + skyAbove(-slope, -slope);
    direction = 0.866025404 * direction + 0.5 * vec2(-direction.y, direction.x);
  }
  storeFloat(0, INVOCATION, saturate(exactDivide(tame(seen), whole)));
}
