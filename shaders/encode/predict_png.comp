// PNG's Paeth filter: rows of little-endian samples become the bytes that deflate takes, each row
// after its filter byte and with no padding. An invocation makes a span of that stream's quads. It
// filters a row's quads as they lie, and then moves the result to where the stream has it.
#include "buffers.glsl"

layout(local_size_x = 64) in;

layout(push_constant) uniform Arguments {
  uint source;      // quad of the first row; the row above it is there too unless `top`
  uint pitch;       // quads from row to row
  uint rowBytes;
  uint rows;
  uint texelBytes;  // 1..8
  uint wide;        // 1 for 16-bit samples, which PNG has big-endian
  uint top;         // 1 if the first row is the image's first
  uint target;      // quad
  uint span;        // quads for each invocation
};

// Where the walk along a row has come to.
struct Walk {
  uvec2 left, corner;  // the last eight bytes of this row, and of the row above
  uvec4 residuals;     // of the last quad
};

// Before a row's first quad are zeros, and the filter byte.
const Walk ROW_START = Walk(uvec2(0u), uvec2(0u), uvec4(0u, 0u, 0u, 0x04000000u));

// The bytes that are one texel to the left of a quad's.
uvec4 leftOf(uvec2 before, uvec4 quad) {
  uint back = 8u - texelBytes;
  uvec4 middle = uvec4(before.y, quad.xyz);
  uvec4 low = pick(bvec4(back < 4u), uvec4(before, quad.xy), middle);
  return funnel(low, uvec4(low.yzw, pick(back < 4u, quad.z, quad.w)), 8u * (back & 3u));
}

// The prediction for the byte at `shift` of each word, still at that shift. Of left, up and corner
// it is the nearest to left + up - corner, and the corner only if that lies well between the others.
uvec4 paeth(uvec4 left, uvec4 up, uvec4 corner, uint shift) {
  uint mask = 255u << shift;
  ivec4 a = ivec4(left & mask), b = ivec4(up & mask), c = ivec4(corner & mask);
  ivec4 least = min(a, b), most = max(a, b), pivot = c + c + c - (a + b);
  return uvec4(pick(lessThanEqual(pivot, least), most, pick(lessThanEqual(most, pivot), least, c)));
}

// Goes on to the quad of row y that starts at byte `at`. Past the row's end, residuals are 0.
Walk advanced(Walk walk, uint y, int at) {
  uint quad = source + y * pitch + uint(at) / 16u;
  bool below = either(y > 0u, top == 0u);
  uvec4 here = plainQuad(quad);
  uvec4 up = pick(bvec4(below), plainQuad(quad - pick(below, pitch, 0u)), uvec4(0u));
  uvec4 left = leftOf(walk.left, here), corner = leftOf(walk.corner, up);
  uvec4 guess = paeth(left, up, corner, 0u) | paeth(left, up, corner, 8u)
      | paeth(left, up, corner, 16u) | paeth(left >> 8, up >> 8, corner >> 8, 16u) << 8;
  uvec4 residuals = bytesMinus(here, guess);
  residuals = pick(bvec4(wide != 0u), (residuals & 0x00FF00FFu) << 8 | residuals >> 8 & 0x00FF00FFu, residuals);
  uvec4 halfBits = 4u * uvec4(clamp(int(rowBytes) - at - ivec4(0, 4, 8, 12), 0, 4));
  return Walk(here.zw, up.zw, residuals & ~(uvec4(~0u) << halfBits << halfBits));
}

void main() {
  int line = int(rowBytes) + 1;
  int first = int(gl_GlobalInvocationID.x * span);
  int end = min(first + int(span), (int(rows) * line + 15) / 16);
  // The quad at hand starts at byte `at` of row y. The filter byte is at -1.
  uint y = uint(16 * first) / uint(line);
  int at = 16 * first - int(y) * line - 1;
  // In the middle of a row it takes two quads for the walk to be right.
  int quad = first - pick(first < end, min(2, (at + 16) / 16), 0);
  at -= 16 * (first - quad);

  Walk walk = ROW_START;
  uvec4 bytes = uvec4(0u);
  // Each turn takes one row's share of one quad.
  [[dont_unroll]] while (quad < end) {
    uvec4 before = walk.residuals;
    walk = advanced(walk, y, at + 16 & ~15);
    bytes |= bitsFrom(before, walk.residuals, 8u * uint(at & 15));
    bool whole = either(at + 16 <= int(rowBytes), y + 1u == rows);
    when (both(whole, quad >= first)) workQuads[target + uint(quad)] = bytes;
    bytes = pick(bvec4(whole), uvec4(0u), bytes);
    quad += int(whole);
    bool turns = at + 16 >= int(rowBytes);
    at += pick(whole, 16, 0) - pick(turns, line, 0);
    y += uint(turns);
    walk = Walk(pick(bvec2(turns), ROW_START.left, walk.left), pick(bvec2(turns), ROW_START.corner, walk.corner),
        pick(bvec4(turns), ROW_START.residuals, walk.residuals));
  }
}
