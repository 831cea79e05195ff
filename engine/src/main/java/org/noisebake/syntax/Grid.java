package org.noisebake.syntax;

/** Columns by rows: of an atlas, or of neighbouring tiles. */
public record Grid(int columns, int rows) {
  public static final Grid ONE = new Grid(1, 1);
}
