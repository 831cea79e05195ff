// Averages what horizons.comp found over 3x3 texels, which between them looked in 108 directions.
// A neighbour that differs by more than their directions can explain lies across an edge, and is
// left out. The extent is that of the plane that it reads, rim and all.
#include "filter/pass.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  ivec2 rim;
};

void main() {
  if (IS_SPARE) return;
  ivec2 centre = INVOCATION + rim;
  float own = loadFloat(0, centre), sum = 0.0, total = 0.0;
  [[unroll]] for (uint i = 0u; i < 9u; i++) {
    float difference = tame(loadFloat(0, folded(centre + ivec2(i % 3u, i / 3u) - 1)) - own);
    float weight = clamp(2.0 - 8.0 * abs(difference), 0.0, 1.0);
    sum += weight * difference;
    total += weight;
  }
  storeFloat(0, INVOCATION, saturate(own + tame(sum) * reciprocal(total)));
}
