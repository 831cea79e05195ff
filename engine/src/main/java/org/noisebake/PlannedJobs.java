package org.noisebake;

import java.util.function.Consumer;
import org.noisebake.bake.Baked;
import org.noisebake.bake.Jobs;
import org.noisebake.plan.Explainer;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.run.bake.BakedFile;

/** A plan, as the API shows it. It compiles as it is walked, so it holds {@code turn} meanwhile. */
record PlannedJobs(Plan plan, Object turn) implements Jobs {
  @Override
  public long files() {
    return plan.files();
  }

  @Override
  public void forEach(Consumer<Baked> action) {
    synchronized (turn) {
      plan.forEach(
          job -> {
            for (PlannedFile file : job.files()) {
              action.accept(new BakedFile(job, file, Baked.Status.PLANNED, null));
            }
          });
    }
  }

  @Override
  public String explain() {
    synchronized (turn) {
      return Explainer.describe(plan);
    }
  }

  @Override
  public String glsl() {
    synchronized (turn) {
      return Explainer.glsl(plan);
    }
  }
}
