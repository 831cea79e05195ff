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
 * What the device does for a plan before any file is rendered. It refuses a seam or a jump, testing
 * each output once for each seed and variant, and starts the kernels of every recipe compiling.
 */
public final class Preflight {
  /** More recipes than this could push their own kernels out of the cache of pipelines. */
  private static final int MOST_COMPILED_AHEAD = 64;

  private final Engine engine;
  private final OrderedResults verdicts;
  private final boolean compilesAhead;
  private int compiledAhead;
  private @Nullable RenderJob tested;

  public Preflight(Engine engine, Plan plan) {
    this.engine = engine;
    this.verdicts = new OrderedResults(engine::flush);
    this.compilesAhead = plan.hasSeveralRecipes();
  }

  /** Whether there is anything to do for a plan. */
  public static boolean isNeeded(Plan plan) {
    return plan.mayNeedSeamTest() || plan.hasSeveralRecipes();
  }

  /** Does it for every job of this shard. */
  public static void run(Engine engine, Plan plan) {
    if (isNeeded(plan)) {
      Preflight preflight = new Preflight(engine, plan);
      plan.forEach(preflight::add);
      preflight.finish();
    }
  }

  @SuppressWarnings("ReferenceEquality") // The jobs of one seed and variant share one instance.
  public void add(Job job) {
    if (job.renderJob() == tested) {
      return;
    }
    boolean another = tested == null || tested.recipe() != job.compiled();
    tested = job.renderJob();

    List<OutputSpec> outputs = new ArrayList<>();
    boolean needsTest = false;
    for (PlannedFile file : job.files()) {
      outputs.add(file.spec());
      needsTest |= file.spec().testsSeams() && job.compiled().needsSeamTest(file.spec().output());
    }
    if (compilesAhead && another && compiledAhead++ < MOST_COMPILED_AHEAD) {
      engine.renderer().prepare(job.renderJob(), outputs);
    }
    if (needsTest) {
      verdicts.add(engine.renderer().testSeams(job.renderJob(), outputs), passed -> {});
    }
  }

  /** Waits for the tests, and throws the first refusal. */
  public void finish() {
    verdicts.drain();
  }
}
