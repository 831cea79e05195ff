package org.noisebake.image;

/**
 * How a file stores its texels: each by itself, or in the blocks of 4x4 that GPUs decode as they
 * sample. The blocks at the right and the bottom of a picture may reach past it.
 */
public enum Compression {
  NONE(1, 0, 0),
  BC4(4, 8, 1),
  BC5(4, 16, 2),
  BC7(4, 16, 4);

  /** The texels along each side of a block. */
  public final int side;

  final int blockBytes;

  /** How many channels a block decodes to. */
  public final int channels;

  Compression(int side, int blockBytes, int channels) {
    this.side = side;
    this.blockBytes = blockBytes;
    this.channels = channels;
  }

  /** How many blocks cover so many texels in a line. */
  public int blocks(int texels) {
    return (texels + side - 1) / side;
  }
}
