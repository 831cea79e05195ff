// A texel's key: its place, scrambled one to one. Trees that are joined by the order of their
// roots' keys stay shallow whatever their shape on the canvas.
uint keyOf(ivec2 texel) {
  uint key = uint(texel.y << 16 | texel.x) * 0x9E3779B1u;
  return (key ^ key >> 16) * 0x85EBCA6Bu;
}

ivec2 texelOfKey(uint key) {
  key *= 0xA5CB9243u;
  key = (key ^ key >> 16) * 0x0E8B2F51u;
  return ivec2(key & 0xFFFFu, key >> 16);
}
