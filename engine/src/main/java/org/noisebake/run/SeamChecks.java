package org.noisebake.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.concurrent.OrderedResults;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.render.RenderJob;

/**
 * Refuses a plan with a seam or a jump in it, testing each output once for each seed and variant.
 */
public final class SeamChecks {
  private final Engine engine;
  private final OrderedResults verdicts;
  private @Nullable RenderJob tested;

  public SeamChecks(Engine engine) {
    this.engine = engine;
    this.verdicts = new OrderedResults(engine::flush);
  }

  /** Tests every job of this shard. */
  public static void run(Engine engine, Plan plan) {
    if (plan.mayBeProbed()) {
      SeamChecks checks = new SeamChecks(engine);
      plan.forEach(checks::add);
      checks.finish();
    }
  }

  @SuppressWarnings("ReferenceEquality") // The jobs of one seed and variant share one instance.
  public void add(Job job) {
    if (job.renderJob() == tested) {
      return;
    }
    tested = job.renderJob();

    List<OutputSpec> outputs = new ArrayList<>();
    boolean probed = false;
    for (PlannedFile file : job.files()) {
      outputs.add(file.spec());
      probed |= file.spec().testsSeams() && job.compiled().probed(file.spec().output());
    }
    if (probed) {
      verdicts.add(engine.renderer().testSeams(job.renderJob(), outputs), passed -> {});
    }
  }

  /** Waits for the tests, and throws the first refusal. */
  public void finish() {
    verdicts.drain();
  }
}
