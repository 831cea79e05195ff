package org.noisebake.compiler.lower.stored;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.analysis.Copy;
import org.noisebake.analysis.FieldGraph;
import org.noisebake.field.Field;
import org.noisebake.filter.Reading;
import org.noisebake.function.Binding;
import org.noisebake.function.Parameter;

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

  /** Equal for the calls that share one run of a filter, in one job and at one instant. */
  public List<Object> runIdentity(FieldGraph graph) {
    boolean sharesFeatures = !filter.program().sharedFeatures().isEmpty();
    List<Object> identity = new ArrayList<>(List.of(call.function().name(), copy));
    for (Parameter parameter : call.function().parameters()) {
      if (!sharesFeatures || !parameter.name().equals("feature")) {
        identity.add(
            call.has(parameter.name()) ? graph.identityOf(call.get(parameter.name())) : "");
      }
    }
    return identity;
  }
}
