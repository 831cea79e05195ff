// Copies words from the input buffer to the rows of a plane, from `firstRow` on.
#include "buffers.glsl"
#include "filter/pass.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  int firstRow;
  uint firstWord;
};

void main() {
  if (IS_SPARE) return;
  uint word = inputWords[firstWord + uint(INVOCATION.y * pass.size.x + INVOCATION.x)];
  storeWord(0, INVOCATION + ivec2(0, firstRow), word);
}
