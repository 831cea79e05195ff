package org.noisebake.filter;

/** How a filter's result is read back as a field. */
public enum Reading {
  /** Exact at texel centres, and bilinear between them. */
  BILINEAR,
  /** The same, of values in the form in which mips average them. Its input has that form too. */
  BILINEAR_MEANS,
  NEAREST
}
