package org.noisebake.run;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.noisebake.field.Type;
import org.noisebake.image.Depth;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;
import org.noisebake.submit.RenderResult;

/** Warns once for each output of which a file lost more than 1% of its texels to clamping. */
final class ClampWarnings {
  private record MostClamped(double share, Type type, Depth depth) {}

  private final Map<String, MostClamped> found = new LinkedHashMap<>();
  private final Set<String> told = new HashSet<>();

  void add(Job job, PlannedFile file, RenderResult rendered) {
    if (100 * rendered.clamped() <= rendered.texels()) {
      return;
    }
    boolean expression = job.variant().loaded().isExpression();
    String name = expression ? "the expression" : job.recipe() + "'s " + file.spec().output();
    double share = (double) rendered.clamped() / rendered.texels();
    MostClamped worst = found.get(name);
    if (!told.contains(name) && (worst == null || share > worst.share)) {
      found.put(name, new MostClamped(share, job.type(file), file.spec().depth()));
    }
  }

  void report(Consumer<String> warnings) {
    for (Map.Entry<String, MostClamped> entry : found.entrySet()) {
      long tenths = Math.round(1000 * entry.getValue().share);
      warnings.accept(
          tenths / 10
              + "."
              + tenths % 10
              + "% of "
              + entry.getKey()
              + " was clamped to "
              + limitAndRemedy(entry.getValue()));
      told.add(entry.getKey());
    }
    found.clear();
  }

  private static String limitAndRemedy(MostClamped worst) {
    if (worst.depth == Depth.HALF) {
      return "-65504..65504, the range of a half; scale it down, or use depth: float";
    }
    String remedy =
        worst.type.isSigned()
            ? "-1..1; scale it down"
            : worst.type.isColour()
                ? "0..1; darken it, wrap it in clamp(..., 0, 1)"
                : "0..1; remap it, wrap it in clamp(..., 0, 1), use levels: stretch";
    return remedy + ", or keep its range with the format exr";
  }
}
