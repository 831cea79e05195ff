package org.noisebake.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.render.RenderJob;

/** Refuses a plan with a seam or a jump in it, testing each output once for each take. */
public final class SeamChecks implements Consumer<Job> {
  private final Engine studio;
  private final OrderedResults conveyor;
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
      List<OutputSpec> outputs = new ArrayList<>();
      boolean probed = false;
      for (PlannedFile target : job.files()) {
        outputs.add(target.spec());
        probed |= target.spec().testsSeams() && current.scene().probed(target.spec().output());
      }
      if (probed) {
        conveyor.add(studio.renderer().testSeams(current, outputs), passed -> {});
      }
    }
  }

  void finish() {
    conveyor.drain();
  }
}
