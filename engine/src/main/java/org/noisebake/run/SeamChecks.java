package org.noisebake.run;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.render.RenderJob;

/** Refuses a plan with a seam or a jump in it, testing each output once for each take. */
public final class SeamChecks implements Consumer<Job> {
  private final Engine studio;
  private final OrderedResults conveyor;
  private final Set<String> tested = new HashSet<>();
  private @Nullable RenderJob take;

  SeamChecks(Engine studio) {
    this.studio = studio;
    this.conveyor = new OrderedResults(studio);
  }

  public static void run(Engine studio, Plan plan) {
    if (plan.mayBeProbed()) {
      SeamChecks probes = new SeamChecks(studio);
      plan.forEach(probes);
      probes.finish();
    }
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // The jobs of a take share one instance.
  public void accept(Job job) {
    RenderJob current = job.take();
    if (current != take) {
      take = current;
      tested.clear();
    }
    for (PlannedFile target : job.targets()) {
      String output = target.texture().output();
      if (!target.set().seamAllowed() && current.scene().probed(output) && tested.add(output)) {
        conveyor.add(studio.renderer().probe(current, target.texture()), passed -> {});
      }
    }
  }

  void finish() {
    conveyor.drain();
  }
}
