package org.noisebake.bake;

import java.util.List;

/**
 * What an editor needs to know about a recipe, with a request's options applied.
 *
 * @param slices 1 unless it is a volume
 * @param projection {@code plane}, {@code sphere} or {@code cube}
 * @param seamless whether any axis wraps
 * @param seed a number in decimal, or a word
 * @param fields the names of the fields in the recipe's own file
 * @param command the shell command that bakes the same pixels into the current folder
 */
public record Outline(
    String name,
    int width,
    int height,
    int slices,
    int frames,
    String projection,
    boolean seamless,
    String seed,
    List<ParamOutline> params,
    List<String> fields,
    List<OutputOutline> outputs,
    String command) {

  /** A param, and its value as {@code --set} takes it. */
  public record ParamOutline(String name, String value, boolean isFile) {}

  /**
   * An output, and how to read its samples.
   *
   * @param type as the expression language names it
   * @param greenUp whether a direction's y is negated in the file
   * @param signed whether a direction is stored as it is, and not as 0.5 + 0.5 v
   * @param hasLevels whether every texel is measured before any is rendered
   * @param hasFilter whether a filter works on the whole canvas, however small a region is asked
   *     for
   */
  public record OutputOutline(
      String name,
      String type,
      boolean greenUp,
      boolean signed,
      boolean hasLevels,
      boolean hasFilter) {}
}
