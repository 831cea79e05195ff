package org.noisebake.schedule;

import java.util.IdentityHashMap;
import java.util.List;
import org.noisebake.analysis.Unrolling;
import org.noisebake.field.Field;

/**
 * One kernel's share of some outputs. It runs over a strip of texels, reads what earlier passes
 * left in their bands, and leaves its own results side by side in one band.
 *
 * @param results the fields that it stores or, in the last pass, the outputs
 * @param rim how many texels it covers beyond each side of the strip, for later passes' taps
 * @param inputs the fields that it finds stored; compare them by identity
 * @param shared the fields that canvas passes have stored, each with its pass
 * @param averages whether its results are means over a texel's samples
 * @param cost for one texel
 */
public record FieldPass(
    List<Field> results,
    int rim,
    IdentityHashMap<Field, FieldPass.Stored> inputs,
    IdentityHashMap<Field, CanvasPass> shared,
    boolean averages,
    Unrolling unrolling,
    Cost cost) {

  /** Where a field is kept: in the band of a pass, from a component on. */
  public record Stored(int pass, int component) {}

  /** How many numbers it has for each texel. */
  public int components() {
    return firstComponent(results.size());
  }

  /** The words from one texel to the next in its band: a lone number, or whole quads. */
  public int stride() {
    return components() == 1 ? 1 : (components() + 3) / 4 * 4;
  }

  /** Where one of its results starts among them. */
  public int firstComponent(int result) {
    int components = 0;
    for (Field field : results.subList(0, result)) {
      components += field.type().size();
    }
    return components;
  }
}
