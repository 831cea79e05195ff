// The first plane minus the second.
#include "filter/pass.glsl"

layout(push_constant) uniform Arguments { Pass pass; };

void main() {
  if (IS_SPARE) return;
  storeFloat(0, INVOCATION, exactSubtract(loadFloat(0, INVOCATION), loadFloat(1, INVOCATION)));
}
