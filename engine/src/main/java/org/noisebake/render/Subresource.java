package org.noisebake.render;

/**
 * Which share of an output one file holds.
 *
 * @param column with {@code row}, the tile of the job's grid
 * @param frame a frame, or {@link #ALL}
 * @param slice a volume's slice or a cube map's face, or {@link #ALL}
 */
public record Subresource(int column, int row, int frame, int slice) {
  public static final int ALL = -1;
}
