// The modes of BC7 that have one subset or two, and the layout of their bits, as the Khronos Data
// Format specification has them under BPTC.
#include "compress/bc7_fit.glsl"
#include "compress/bc7_split.glsl"

// A hexadecimal digit for each mode:  76543210
const int COLOUR_BITS              = 0x57757060;
const int ALPHA_BITS               = 0x57860000;
const int P_BITS                   = 0x11001020;  // as Part.pBits
const int PARTITION_BITS           = 0x60006060;
const int INDEX_BITS               = 0x24222030;
const int SECOND_INDEX_BITS        = 0x00230000;

int digit(int digits, int place) { return digits >> 4 * place & 15; }

// A mode, with the choices that its block records.
struct Choice {
  int mode;
  int partitionIndex;
  int loneChannel;  // in modes 4 and 5, the channel that takes alpha's place
  int swapsIndices;  // 1 if, in mode 4, the colour has the 3-bit indices
};

bool splitsTexels(Choice choice) { return digit(PARTITION_BITS, choice.mode) > 0; }
bool splitsChannels(Choice choice) { return digit(SECOND_INDEX_BITS, choice.mode) > 0; }

// The second subset's texels, and its anchor. Without one, both are 0.
ivec2 secondSubset(Choice choice) { return partitionAt(choice.partitionIndex).xy & -int(splitsTexels(choice)); }

// The bits of an index of line 0 or 1.
int indexBits(Choice choice, int line) {
  bool second = both(splitsChannels(choice), line != choice.swapsIndices);
  return digit(pick(second, SECOND_INDEX_BITS, INDEX_BITS), choice.mode);
}

// What line 0 or 1 of a choice must fit. `alpha` is the least and the greatest of the block.
Part partOf(Choice choice, int line, ivec2 alpha) {
  bool lone = both(splitsChannels(choice), line == 1), hasAlpha = digit(ALPHA_BITS, choice.mode) > 0;
  ivec4 own = -ivec4(equal(ivec4(0, 1, 2, 3), ivec4(choice.loneChannel)));
  int pBits = digit(P_BITS, choice.mode);
  bool forced = all(bvec3(hasAlpha, pBits != NO_P_BIT, either(alpha.x == 255, alpha.y == 0)));
  return Part(
      secondSubset(choice).x ^ pick(both(splitsTexels(choice), line == 1), 0, 0xFFFF),
      pick(bvec4(splitsChannels(choice)), pick(bvec4(lone), own, ~own), -ivec4(1, 1, 1, hasAlpha)),
      digit(pick(lone, ALPHA_BITS, COLOUR_BITS), choice.mode) + min(pBits, 1),
      pBits,
      pick(forced, alpha.x & 1, -1),
      (1 << indexBits(choice, line)) - 1);
}

int indexAt(ivec2 indices, int texel) { return digit(pick(texel < 8, indices.x, indices.y), texel & 7); }

// A line's anchor has no top bit in its index. If that is set, the line is turned round. The indices
// of texels that are not its own are then anything.
Line anchored(Line line, int anchor, int bits) {
  ivec2 turned = line.indices ^ 0x11111111 * ((1 << bits) - 1);
  return pickLine(indexAt(line.indices, anchor) >> bits - 1 == 1, Line(line.last, line.first, turned, 0), line);
}

// The colour of one end and the lone channel of another, with that channel and alpha exchanged.
ivec4 rotated(ivec4 colour, ivec4 lone, int channel) {
  bvec4 own = equal(ivec4(0, 1, 2, 3), ivec4(channel));
  return ivec4(pick(own.rgb, colour.aaa, colour.rgb), dotted(lone, ivec4(own)));
}

void putEnds(inout uvec4 block, Choice choice, Line a, Line b) {
  bvec4 rotates = bvec4(splitsChannels(choice));
  ivec4 first = pick(rotates, rotated(a.first, b.first, choice.loneChannel), a.first);
  ivec4 last = pick(rotates, rotated(a.last, b.last, choice.loneChannel), a.last);
  int pBits = digit(P_BITS, choice.mode), low = min(pBits, 1), subsets = int(splitsTexels(choice));
  [[unroll]] for (int channel = 0; channel < 4; channel++) {
    int bits = digit(channel < 3 ? COLOUR_BITS : ALPHA_BITS, choice.mode);
    put(block, first[channel] >> low | last[channel] >> low << bits, 2 * bits);
    put(block, b.first[channel] >> low | b.last[channel] >> low << bits, 2 * bits * subsets);
  }
  int aLine = pick(pBits == P_BIT_AN_END, 2, low);
  put(block, (a.first.r & 1) | a.last.r << 1, aLine);
  put(block, (b.first.r & 1) | b.last.r << 1, aLine * subsets);
}

// Two subsets share one list of indices. Split channels have two lists, that of 2 bits first.
void putIndices(inout uvec4 block, Choice choice, Line a, Line b) {
  ivec2 subset = secondSubset(choice);
  [[dont_unroll]] for (int i = 0; i < pick(splitsChannels(choice), 32, 16); i++) {
    int texel = i & 15, line = (i >> 4) ^ choice.swapsIndices | subset.x >> texel & 1;
    int bits = indexBits(choice, line) - int(either(texel == 0, texel == subset.y));
    put(block, indexAt(pick(bvec2(line == 0), a.indices, b.indices), texel), bits);
  }
}

uvec4 packed(Choice choice, Line a, Line b) {
  uvec4 block = uvec4(0u);
  put(block, 1 << choice.mode, choice.mode + 1);
  put(block, choice.partitionIndex, digit(PARTITION_BITS, choice.mode));
  put(block, choice.loneChannel + 1, 2 * int(splitsChannels(choice)));
  put(block, choice.swapsIndices, int(choice.mode == 4));
  a = anchored(a, 0, indexBits(choice, 0));
  b = anchored(b, secondSubset(choice).y, indexBits(choice, 1));
  putEnds(block, choice, a, b);
  putIndices(block, choice, a, b);
  return block;
}
