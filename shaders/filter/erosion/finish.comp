// The features. It reads the original, the height, the bedrock, the area and what extremes.comp
// found, and writes the height, the flow and the sediment.
#include "filter/erosion/cells.glsl"
#include "math/exponential.glsl"
#include "math/shaping.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  float sea;
  float share;      // of the change that is made
  float cellShare;  // of the canvas
  float perLog;     // flow for each unit of the natural logarithm of the area
};

// Where uplift has raised a peak above the original's highest, all land is scaled down to fit.
float withinOriginal(float height) {
  float base = max(sea, heightOfRank(loadWord(4, ivec2(0, 0))));
  float limit = heightOfRank(~loadWord(4, ivec2(1, 0))), peak = heightOfRank(~loadWord(4, ivec2(2, 0)));
  float scaled = min(exactRemap(height, base, peak, base, limit), limit);
  return pick(both(peak > limit, height > base), scaled, height);
}

void main() {
  if (IS_SPARE) return;
  float height = loadFloat(1, INVOCATION);
  storeFloat(0, INVOCATION, exactMix(loadFloat(0, INVOCATION), withinOriginal(height), share));
  storeFloat(1, INVOCATION, saturate(1.0 + exactLog(toFloat(loadWord(3, INVOCATION)) * cellShare) * perLog));
  storeFloat(2, INVOCATION, tame(tame(max(height - loadFloat(2, INVOCATION), 0.0)) * share));
}
