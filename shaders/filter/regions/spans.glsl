// An island's span on an axis has a bit for each 32nd of the axis that it reaches.
int spanBit(int index, int size) { return min(size, 32) * index / size; }

// Where a wrapping axis is cut so that the island lies in one piece: within a part that it misses.
// Texels before the cut count as lying past the axis's end.
int cutOf(uint span, int size, float inverse) {
  bool straddles = both(inverse > 0.0, (span & 1u) != 0u);
  // An axis of under 32 texels has a bit for each.
  uint gaps = ~span & pick(size < 32, (1u << min(size, 31)) - 1u, 0xFFFFFFFFu);
  int gap = max(findLSB(gaps), 0);
  return pick(straddles, pick(size < 32, gap, (gap * size + 31) / 32), 0);
}
