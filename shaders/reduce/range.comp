// The greatest rank, and the complement of the least, into two counters that start at 0.
#include "reduce/ranks.glsl"

shared uint ends[2];

void main() {
  uint lane = gl_LocalInvocationID.x;
  if (lane < 2u) ends[lane] = 0u;
  barrier();
  uvec2 own = uvec2(0u);
  for (uint column = firstColumn(); column < endColumn(); column += LANES) {
    uint rank = rankAt(column);
    own = max(own, uvec2(rank, ~rank));
  }
  atomicMax(ends[0], own.x);
  atomicMax(ends[1], own.y);
  barrier();
  if (lane < 2u) atomicMax(inputWords[target + lane], ends[lane]);
}
