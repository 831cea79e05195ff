package org.noisebake.compiler.lower.stored;

import org.noisebake.analysis.Copy;
import org.noisebake.field.Field;
import org.noisebake.filter.Reading;
import org.noisebake.function.Binding;

/**
 * A filter's result that a kernel reads: a plane for each of its components.
 *
 * @param copy the scale and seed under which the filter's input is rendered
 * @param row the row of the kernel's table that must hold the width and height of the planes
 */
public record RasterInput(Field.Call call, Binding.Filter filter, Copy copy, int row) {
  /**
   * Whether the filter takes a field in the form in which it is averaged. Only a colour has one.
   */
  public boolean wantsMeans(Field argument) {
    return filter.reading() == Reading.BILINEAR_MEANS && argument.type().isColour();
  }
}
