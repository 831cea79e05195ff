package org.noisebake.bake;

/** The block compression of a KTX2 or DDS file. */
public enum BlockFormat {
  /** One channel. */
  BC4,
  /** Two channels. */
  BC5,
  /** Up to four channels. */
  BC7,
  /** BC4 for a scalar, BC5 for a normal or a pair, and else BC7. */
  AUTO,
  NONE
}
