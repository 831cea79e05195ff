// Fills a plane with one word.
#include "filter/pass.glsl"

layout(push_constant) uniform Arguments {
  Pass pass;
  uint word;
};

void main() {
  if (IS_SPARE) return;
  storeWord(0, INVOCATION, word);
}
