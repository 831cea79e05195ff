package org.noisebake.schedule;

import java.util.List;
import org.noisebake.field.Field;

/**
 * Fields that are stored in rasters, for the whole picture, because a filter's input is made of
 * them and other programs need them too.
 *
 * @param number the highest of its fields' in the graph; it reads only passes with lower numbers
 * @param fields the filter's input, or costly parts of it that others need, or both
 * @param rim how many texels it covers beyond each side, for their taps
 * @param moves whether any of the fields changes with time
 */
public record CanvasPass(int number, List<Field> fields, int rim, boolean moves) {
  /** Which of its rasters is a field's first; -1 if it does not have the field. */
  @SuppressWarnings("ReferenceEquality") // Equal fields are one object.
  public int firstComponent(Field wanted) {
    int components = 0;
    for (Field field : fields) {
      if (field == wanted) {
        return components;
      }
      components += field.type().size();
    }
    return -1;
  }
}
