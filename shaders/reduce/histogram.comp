// Counts ranks into bins of the work buffer, which start at 0.
#include "reduce/ranks.glsl"

void main() {
  // A run in one bin is added at once, so that a flat image does not queue on one word.
  uint bin = 0u, run = 0u;
  for (uint column = firstColumn(); column < endColumn(); column += LANES) {
    uint next = rankAt(column) - least >> shift;
    bool ends = both(next != bin, run > 0u);
    when (ends) atomicAdd(workWords[target + bin], run);
    run = pick(ends, 1u, run + 1u);
    bin = next;
  }
  when (run > 0u) atomicAdd(workWords[target + bin], run);
}
