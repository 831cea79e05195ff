package org.noisebake.bench.cases;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.noisebake.Noisebake;
import org.noisebake.bake.Request;
import org.noisebake.bench.timing.BatchProcess;
import org.noisebake.bench.timing.Table;
import org.noisebake.bench.timing.Workbench;

/** One small job after another, each with a new seed, once the recipe is known. */
public final class Latency {
  private Latency() {}

  public static void run(Workbench workbench) throws IOException {
    Table.head("one 256x256 fBm", "median ms", "90th percentile");
    int jobs = workbench.quick() ? 20 : 300;
    try (BatchProcess batch = new BatchProcess(workbench)) {
      String keys = "\"expr\": \"" + Race.FRACTAL + "\", \"size\": 256, \"seed\": ";
      row("a line of --batch, to a file", jobs, seed -> batch.seconds(keys + seed));
    }
    Request request = Request.expression(Race.FRACTAL).size(256, 256).into(workbench.out());
    try (Noisebake noisebake = Noisebake.open()) {
      row("Java API, to a file", jobs, seed -> seconds(() -> noisebake.bake(request.seed(seed))));
      row("Java API, to memory", jobs, seed -> seconds(() -> noisebake.render(request.seed(seed))));
      Path golden = noisebake.bake(request).get(0);
      row(
          "Java API, compared with a golden",
          jobs,
          seed -> seconds(() -> noisebake.render(request.seed(seed)).compare(golden)));
    }
  }

  private static void row(String name, int jobs, TimedJob job) throws IOException {
    double[] seconds = new double[jobs];
    for (int seed = 0; seed < jobs; seed++) {
      seconds[seed] = job.seconds(seed);
    }
    Arrays.sort(seconds);
    Table.row(name, 1e3 * seconds[jobs / 2], 1e3 * seconds[jobs * 9 / 10]);
  }

  private static double seconds(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }

  private interface TimedJob {
    double seconds(int seed) throws IOException;
  }
}
