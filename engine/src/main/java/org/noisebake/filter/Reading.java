package org.noisebake.filter;

/** How a program's result is read back as a field. */
public enum Reading {
  /** Exact at texel centres, and bilinear between them. */
  BILINEAR,
  /**
   * The same, but a colour is premultiplied and in linear light, as mips average it. So is the
   * input.
   */
  BILINEAR_MEANS,
  NEAREST,
  /** A tile of its own size, repeated over the canvas's texels. */
  TILE,
  /** An image and its mips, stretched over uv and averaged over a texel. */
  IMAGE;

  /** Whether the result has the canvas's texels, and so belongs to one job. */
  public boolean isOfTheCanvas() {
    return this != TILE && this != IMAGE;
  }

  /** The most loop iterations that one read takes. */
  public int iterations() {
    return this == IMAGE ? 110 : 0;
  }
}
