// Builds a complete, length-limited Huffman code in one invocation.
// Set weights[0..symbols), two of them above 0 and all below 2^19; then codes[] holds, for each
// symbol, its bits in the order of writing, under their number in the top byte.
//   OWN  the qualifier of arrays that only one invocation uses

OWN uint weights[286];
OWN uint codes[286];

OWN uint order[286];    // the symbols in use, lightest first
OWN uint nodes[286];    // an inner node's weight, then its parent, then its depth
OWN uint buckets[160];

// The weight as a float with three bits of significand. Sorting on that loses next to nothing.
uint bucketOf(uint weight) { return (floatBitsToUint(float(int(weight))) >> 20) - 127u * 8u; }

uint sortSymbols(uint symbols) {
  [[dont_unroll]] for (uint b = 0u; b < 160u; b++) buckets[b] = 0u;
  [[dont_unroll]] for (uint s = 0u; s < symbols; s++) {
    if (weights[s] > 0u) buckets[bucketOf(weights[s])]++;
  }
  uint used = 0u;
  [[dont_unroll]] for (uint b = 0u; b < 160u; b++) {
    uint size = buckets[b];
    buckets[b] = used;
    used += size;
  }
  [[dont_unroll]] for (uint s = 0u; s < symbols; s++) {
    if (weights[s] > 0u) order[buckets[bucketOf(weights[s])]++] = s;
  }
  return used;
}

// Leaves buckets[n] as the number of codes of n bits (Moffat and Katajainen, "In-place calculation
// of minimum-redundancy codes").
void countLengths(uint used, uint limit) {
  uint leaf = 0u, child = 0u, sum = 0u;
  [[dont_unroll]] for (uint pick = 0u; pick < 2u * (used - 1u); pick++) {
    uint node = pick / 2u;
    uint leafWeight = weights[order[min(leaf, used - 1u)]];
    uint childWeight = child < node ? nodes[child] : ~0u;
    bool takesLeaf = leaf < used && leafWeight <= childWeight;
    sum = (pick & 1u) * sum + (takesLeaf ? leafWeight : childWeight);
    if (takesLeaf) leaf++; else nodes[child++] = node;
    nodes[node] = sum;
  }
  [[dont_unroll]] for (uint n = 0u; n <= limit; n++) buckets[n] = 0u;
  // Each inner node turns one leaf into two below it. One too deep for that splits the deepest
  // leaf that still can, which keeps the code complete.
  buckets[0] = 1u;
  [[dont_unroll]] for (uint node = used - 1u; node-- > 0u;) {
    uint depth = node == used - 2u ? 0u : nodes[nodes[node]] + 1u;
    nodes[node] = depth;
    depth = min(depth, limit - 1u);
    while (buckets[depth] == 0u) depth--;
    buckets[depth]--;
    buckets[depth + 1u] += 2u;
  }
}

void buildCode(uint symbols, uint limit) {
  uint used = sortSymbols(symbols);
  countLengths(used, limit);
  // From here weights[] holds lengths, and buckets[] the next code of each length.
  uint code = 0u;
  [[dont_unroll]] for (uint bits = 1u; bits <= limit; bits++) {
    uint count = buckets[bits];
    buckets[bits] = code;
    code = (code + count) << 1;
    [[dont_unroll]] for (; count > 0u; count--) weights[order[--used]] = bits;
  }
  [[dont_unroll]] for (uint s = 0u; s < symbols; s++) {
    uint bits = weights[s];
    codes[s] = bits == 0u ? 0u : (bits << 24) | (bitfieldReverse(buckets[bits]++) >> (32u - bits));
  }
}
