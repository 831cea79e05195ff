// What happens to slopes between two cuts by the rivers. What is too steep slumps, hollows along
// rivers silt up, and ridges rise by what their surroundings have lost on this level.
// It reads the original, the height, the drained area, and blurs of the height as the level began
// and as it is. It writes the height, the bedrock, and the rank of the lowest cell.
#include "filter/erosion/cells.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  float sea;
  float talus;      // the steepest rise from a cell to the next that stands
  float slumping;   // the share of any more that moves
  float silting;    // the share of a hollow that a large river fills
  float perRiver;   // the inverse of the area, in cells, that makes a river
};

void main() {
  if (IS_SPARE) return;
  float height = loadFloat(1, INVOCATION), slumped = 0.0, hollow = 0.0, area = 0.0;
  [[dont_unroll]] for (uint direction = 0u; direction < 8u; direction++) {
    ivec2 neighbour = folded(INVOCATION + stepOf(direction));
    float rise = loadFloat(1, neighbour) - height, stable = talus * lengthOf(direction);
    slumped += rise - clamp(rise, -stable, stable);
    hollow += 0.125 * rise;
    area = max(area, toFloat(loadWord(2, neighbour)));
  }
  float dryness = reciprocal(1.0 + toFloat(loadWord(2, INVOCATION)) * perRiver);
  float wetness = 1.0 - reciprocal(1.0 + area * (0.125 * perRiver));
  float uplift = tame(loadFloat(3, INVOCATION) - loadFloat(4, INVOCATION)) * dryness;
  float bedrock = min(uintBitsToFloat(reloadWord(1, INVOCATION)), height) + uplift;
  height += uplift + tame(slumped) * slumping + tame(max(hollow, 0.0)) * (silting * wetness);
  float original = loadFloat(0, INVOCATION);
  height = pick(original < sea, original, max(tame(height), sea));
  storeFloat(0, INVOCATION, height);
  storeFloat(1, INVOCATION, pick(original < sea, original, tame(bedrock)));
  when (rankOf(height) < reloadWord(2, ivec2(0))) imageAtomicMin(writtenRasters[2], ivec2(0), rankOf(height));
}
