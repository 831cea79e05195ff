// Cuts rivers by the stream power law: a cell sinks by its slope times the root of its area. The
// step is implicit (Braun and Willett, 2013), so a cell's new height is a blend of its old one and
// its receiver's new one. Each cell unrolls that downstream for as long as it matters.
// It reads the height, the receivers, the area and the cut. It writes the height, and the least
// rise from each cell's receiver to it.
#include "filter/erosion/cells.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  float sea;
  float rate;       // of a cell that drains only itself
  float perWidest;  // the inverse of the root of the area past which a river grows no stronger
  float breaching;  // the share of a dam that is cut through; the rest is left to fill.comp
  float grade;      // the rise a cell below which a large river cuts no further
  float fanning;    // how much steeper that is for a trickle
  float mouthFall;  // from an outlet at an open edge to the cell past it
  float flood;      // how far a large river's bed is raised, for fill.comp to spread its plain
  float perLarge;   // the inverse of the area of a river that has half of that
};

const uint LONGEST_WAY = 256u;

float groundAt(ivec2 cell) {
  float height = loadFloat(0, cell);
  return max(height + breaching * (heightOfRank(loadWord(3, cell)) - height), sea);
}

// (power, least rise) of the step from a cell to its receiver.
vec2 stepFrom(ivec2 cell, ivec2 receiver) {
  float perRoot = inverseRoot(toFloat(loadWord(2, cell)));
  bool diagonal = all(notEqual(cell, receiver));
  float power = rate * reciprocal(perRoot + perWidest) * pick(diagonal, 0.707106781, 1.0);
  return vec2(power, grade * (1.0 + fanning * perRoot) * pick(diagonal, 1.41421356, 1.0));
}

void main() {
  if (IS_SPARE) return;
  ivec2 at = INVOCATION;
  float ground = groundAt(at), change = 0.0, weight = 1.0, rise = 0.0;
  [[dont_unroll]] for (uint i = 0u; both(i < LONGEST_WAY, weight > 0.002); i++) {
    ivec2 receiver = cellAt(loadWord(1, at));
    vec2 step = stepFrom(at, receiver);
    bool isOutlet = receiver == at;
    float here = groundAt(at), own = pick(isOutlet, 1.0, reciprocal(1.0 + step.x));
    // An outlet sinks at a steady rate, unless it is in the sea.
    float target = pick(isOutlet, max(here - step.x * mouthFall, sea), here + step.x * step.y);
    change += weight * own * tame(target - ground);
    weight *= 1.0 - own;
    rise = pick(i == 0u, step.y, rise);
    at = receiver;
  }
  change += weight * tame(groundAt(at) - ground);
  float height = loadFloat(0, INVOCATION);
  float largeness = 1.0 - reciprocal(1.0 + toFloat(loadWord(2, INVOCATION)) * perLarge);
  storeFloat(0, INVOCATION, pick(height < sea, height, tame(ground + min(change, 0.0) + flood * largeness)));
  // A rise must outlast the rounding of the height.
  bool isOutlet = cellAt(loadWord(1, INVOCATION)) == INVOCATION;
  storeFloat(1, INVOCATION, pick(isOutlet, 0.0, tame(max(rise, abs(height) * 2e-6))));
}
