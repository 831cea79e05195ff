// The features. It reads the original, the height, the bedrock and the area, and writes the
// height, the flow and the sediment.
#include "filter/pass.glsl"
#include "math/exponential.glsl"
#include "math/shaping.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  float share;      // of the change that is made
  float cellShare;  // of the canvas
  float perLog;     // flow for each unit of the natural logarithm of the area
};

void main() {
  if (IS_SPARE) return;
  float height = loadFloat(1, INVOCATION);
  storeFloat(0, INVOCATION, exactMix(loadFloat(0, INVOCATION), height, share));
  storeFloat(1, INVOCATION, saturate(1.0 + exactLog(toFloat(loadWord(3, INVOCATION)) * cellShare) * perLog));
  storeFloat(2, INVOCATION, tame(tame(max(height - loadFloat(2, INVOCATION), 0.0)) * share));
}
