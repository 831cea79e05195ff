package org.noisebake.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.bake.Request;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.RecipeCache;
import org.noisebake.request.LocatedRequest;
import org.noisebake.submit.RenderResult;

class ClampWarningsTest {
  @ParameterizedTest
  @CsvSource({"half, the range of a half, 0..1", "16, 0..1, 65504"})
  void namesTheRangeOfTheDepth(String depth, String said, String unsaid) {
    Request request = Request.expression("100000 * u").with("format", "raw").with("depth", depth);
    Job job =
        new Plan(LocatedRequest.of(request), new RecipeCache(), warning -> {}).firstJobs().get(0);
    ClampWarnings clamping = new ClampWarnings();
    clamping.add(job, job.files().get(0), new RenderResult(300, 100));
    List<String> warnings = new ArrayList<>();
    clamping.report(warnings::add);
    assertThat(warnings).singleElement().asString().contains("33.3%", said).doesNotContain(unsaid);
  }
}
