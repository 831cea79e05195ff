// The arguments of column n: every pair of 24 awkward words, and then plain numbers.
const uint AWKWARD[24] = uint[](
    0x00000000u, 0x80000000u,  // both zeros
    0x00000001u, 0x807FFFFFu,  // denormals
    0x00800000u, 0x21800000u, 0xA1800001u, 0x2EDBE6FFu,  // 2^-126, 2^-60, just past -2^-60, 1e-10
    0x3F000000u, 0xBF000000u, 0x3F800000u, 0xBF800000u, 0x40200000u, 0xC0400000u,
    0x0000001Fu, 0x00000020u,  // denormals again, and the edge of a shift
    0x4B800001u, 0x4F000000u, 0xCF000001u, 0x5D800000u,  // past 2^24, 2^31, past -2^31, 2^60
    0x7F7FFFFFu, 0xFF800000u, 0x7FC00000u, 0xFFFFFFFFu);  // the largest float, -infinity, NaNs

uint scramble(uint n) {
  n = (n ^ n >> 16) * 0x45D9F3Bu;
  n = (n ^ n >> 15) * 0x2C1B3C6Du;
  return n ^ n >> 16;
}

uint word(uint n, uint which) {
  uint index = which == 0u ? n : which == 1u ? n / 24u : scramble(n + 1000u * which);
  uint random = scramble(16u * n + which);
  return n < 576u ? AWKWARD[index % 24u] : random & 0x80FFFFFFu | (0x3Du + random % 5u) << 24;
}

uvec4 words(uint n, uint first) {
  return uvec4(word(n, first), word(n, first + 1u), word(n, first + 2u), word(n, first + 3u));
}

// Two words in halves, which floats hold exactly.
vec4 shown(uint a, uint b) { return vec4(a >> 16, a & 0xFFFFu, b >> 16, b & 0xFFFFu); }
vec4 shown(int a, int b) { return shown(uint(a), uint(b)); }
