package org.noisebake.image;

/**
 * The dimensions of everything in one file.
 *
 * <p>Its <em>plain samples</em> are little-endian, with channels interleaved and no padding, in
 * this order from the slowest to the fastest: mip level (largest first), frame, face, slice, row
 * (top first), texel, channel. A compressed file has rows of blocks in place of rows of texels.
 *
 * @param slices 1 unless the image is a volume
 * @param faces 6 for a cube map, else 1
 * @param frames the layers of an array, or the frames of an animation
 * @param levels mip levels, the full-size one included
 */
public record Shape(
    int width,
    int height,
    int slices,
    int faces,
    int frames,
    int levels,
    int channels,
    Depth depth,
    Compression compression) {

  /** A shape that is not compressed. */
  public Shape(
      int width,
      int height,
      int slices,
      int faces,
      int frames,
      int levels,
      int channels,
      Depth depth) {
    this(width, height, slices, faces, frames, levels, channels, depth, Compression.NONE);
  }

  /** One flat picture. */
  public static Shape flat(int width, int height, int channels, Depth depth) {
    return new Shape(width, height, 1, 1, 1, 1, channels, depth);
  }

  /** One mip level of this shape, as a shape of its own. */
  public Shape level(int level) {
    return new Shape(
        Math.max(1, width >> level),
        Math.max(1, height >> level),
        Math.max(1, slices >> level),
        faces,
        frames,
        1,
        channels,
        depth,
        compression);
  }

  public boolean isCompressed() {
    return compression != Compression.NONE;
  }

  /** The place of one face of one frame among the images of a level. */
  public int image(int frame, int face) {
    return frame * faces + face;
  }

  public int texelBytes() {
    return channels * depth.bytes();
  }

  /** The bytes of a block; where nothing is compressed, a block is a texel. */
  public int blockBytes() {
    return isCompressed() ? compression.blockBytes : texelBytes();
  }

  /** The bytes of a row of blocks. */
  public int rowBytes() {
    return compression.blocks(width) * blockBytes();
  }

  /** The bytes of a picture's first so many rows of texels. */
  public long bytesOfRows(int rows) {
    return (long) rowBytes() * compression.blocks(rows);
  }

  /** The bytes of one face of one frame, all its slices included, at the largest level. */
  public long imageBytes() {
    return bytesOfRows(height) * slices;
  }

  /** The bytes of all plain samples. */
  public long bytes() {
    long bytes = 0;
    for (int level = 0; level < levels; level++) {
      bytes += level(level).imageBytes() * faces * frames;
    }
    return bytes;
  }

  /** The texels of all levels, frames, faces and slices. */
  public long texels() {
    return new Shape(width, height, slices, faces, frames, levels, 1, Depth.U8).bytes();
  }
}
