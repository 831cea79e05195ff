// One stage of a smear. Time runs from 0 to 1 on the way back along the direction field, and a
// stage blends what each texel passes in `span` of it. A short way is walked a texel at a time. A
// longer one is put together from four of the stage before, whose span is a quarter of this.
//   FADES  defined for blend=max
// It reads the value, the direction's x and y, and then the planes that the stage before wrote:
// the way's x and y in texels, the blend, and for FADES the blend of a way that ends at time 1.
#include "filter/pass.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  vec2 texelsPerWidth;
  float span;
  float longestWalk;  // in texels
};

const uint MOST_STEPS = 20u;

// The four texels around a point.
struct Cell {
  ivec2 low, high;
  vec2 share;
};

Cell cellAt(vec2 way) {
  // A point within 1/1024 of a texel is on it, so that a thin line keeps its strength.
  vec2 rounded = floor(clamp(way, -1048576.0, 1048576.0) * 512.0 + 0.5) * (1.0 / 512.0);
  ivec2 low = INVOCATION + ivec2(floor(rounded));
  return Cell(folded(low), folded(low + 1), rounded - floor(rounded));
}

float blend(vec4 corners, vec2 share) {
  vec2 rows = corners.xz + share.x * (corners.yw - corners.xz);
  return tame(rows.x + share.y * (rows.y - rows.x));
}

#define AT(plane, cell) blend(vec4( \
    loadFloat(plane, cell.low), loadFloat(plane, ivec2(cell.high.x, cell.low.y)), \
    loadFloat(plane, ivec2(cell.low.x, cell.high.y)), loadFloat(plane, cell.high)), cell.share)

vec2 velocityOf(float x, float y) { return vec2(tame(x * texelsPerWidth.x), tame(y * texelsPerWidth.y)); }
float speedOf(vec2 velocity) { return max(max(abs(velocity.x), abs(velocity.y)), 1.0); }

void main() {
  if (IS_SPARE) return;
  vec2 velocity = velocityOf(loadFloat(1, INVOCATION), loadFloat(2, INVOCATION)), way = vec2(0.0);
  bool walks = speedOf(velocity) * span <= longestWalk;
  float value = loadFloat(0, INVOCATION);
#ifdef FADES
  // The greatest faded value, for a way that starts at time 0 and for one that ends at time 1.
  vec2 result = pick(bvec2(walks), max(value, 0.0) * vec2(1.0, span), vec2(0.0));
#else
  // The mean of the differences from the first value, so that a flat area stays exactly flat.
  vec2 result = vec2(0.0);
  float start = value;
#endif
  float left = pick(walks, span, 0.0);
  [[dont_unroll]] for (uint i = 1u; left > 0.0; i++) {
    float time = pick(i < MOST_STEPS, min(left, reciprocal(speedOf(velocity))), left);
    left -= time;
    way -= time * velocity;
    Cell cell = cellAt(way);
    float next = AT(0, cell);
    velocity = velocityOf(AT(1, cell), AT(2, cell));
#ifdef FADES
    result = max(result, next * vec2(1.0 - span + left, tame(left)));
#else
    result.x += tame(0.5 * (value + next) - start) * tame(time * reciprocal(span));
    value = next;
#endif
  }
  [[dont_unroll]] for (uint i = pick(walks, 4u, 0u); i < 4u; i++) {
    Cell cell = cellAt(way);
    way += vec2(AT(3, cell), AT(4, cell));
#ifdef FADES
    // A quarter's blend is a straight line between its two, as its start moves on in time.
    float quarter = 0.25 * span, early = AT(5, cell), late = AT(6, cell);
    vec2 starts = float(int(i)) * quarter + vec2(0.0, 1.0 - span);
    result = max(result, early + (late - early) * (starts * reciprocal(1.0 - quarter)));
#else
    result.x += 0.25 * (AT(5, cell) - start);
#endif
  }
  storeFloat(0, INVOCATION, tame(way.x));
  storeFloat(1, INVOCATION, tame(way.y));
#ifdef FADES
  storeFloat(2, INVOCATION, tame(result.x));
  storeFloat(3, INVOCATION, tame(result.y));
#else
  storeFloat(2, INVOCATION, tame(start + result.x));
#endif
}
