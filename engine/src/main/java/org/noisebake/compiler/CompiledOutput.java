package org.noisebake.compiler;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.analysis.LatticeCounts;
import org.noisebake.field.Field;
import org.noisebake.recipe.Green;
import org.noisebake.schedule.Cost;

/**
 * One output's field, and what analysis found in it.
 *
 * @param greenUp for a normal that is packed by hand, the same with its y up; else null
 * @param inRange whether it is known to need no clamping, but for a ramp's brush with the gamut
 */
record CompiledOutput(
    Field field,
    @Nullable Field greenUp,
    Cost cost,
    List<LatticeCounts> lattices,
    boolean inRange) {
  Field fieldFor(OutputSpec spec) {
    return greenUp != null && spec.green() == Green.UP ? greenUp : field;
  }
}
