package org.noisebake.run;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.noisebake.field.Type;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;
import org.noisebake.submit.RenderResult;

/** Warns once for each output of which a file lost more than 1% of its texels to clamping. */
final class ClampWarnings {
  private record Worst(double share, Type type) {}

  private final Map<String, Worst> found = new LinkedHashMap<>();
  private final Set<String> told = new HashSet<>();

  void add(Job job, PlannedFile target, RenderResult rendered) {
    if (100 * rendered.clamped() <= rendered.texels()) {
      return;
    }
    boolean expression = job.variant().draft().isExpression();
    String name = expression ? "the expression" : job.recipe() + "'s " + target.spec().output();
    double share = (double) rendered.clamped() / rendered.texels();
    Worst worst = found.get(name);
    if (!told.contains(name) && (worst == null || share > worst.share)) {
      found.put(name, new Worst(share, job.type(target)));
    }
  }

  void report(Consumer<String> warnings) {
    for (Map.Entry<String, Worst> entry : found.entrySet()) {
      Type type = entry.getValue().type;
      String remedy =
          type.isSigned()
              ? "-1..1; scale it down"
              : type.isColour()
                  ? "0..1; darken it, wrap it in clamp(..., 0, 1)"
                  : "0..1; remap it, wrap it in clamp(..., 0, 1), use levels: stretch";
      long tenths = Math.round(1000 * entry.getValue().share);
      warnings.accept(
          tenths / 10
              + "."
              + tenths % 10
              + "% of "
              + entry.getKey()
              + " was clamped to "
              + remedy
              + ", or keep its range with the format exr");
      told.add(entry.getKey());
    }
    found.clear();
  }
}
