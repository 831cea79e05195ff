package org.noisebake.bench.cases;

import java.io.IOException;
import org.noisebake.Noisebake;
import org.noisebake.bake.Request;
import org.noisebake.bench.timing.Ranking;
import org.noisebake.bench.timing.Workbench;
import org.noisebake.function.Function;
import org.noisebake.function.table.FunctionTable;

/** Every function, by the example in its reference, against a bake of {@code u * v}. */
public final class FunctionTimes {
  private static final String PLAIN = "u * v";
  private static final String SMALL = "--size 75x50 --format raw";
  private static final int WIDTH = 1500;
  private static final int HEIGHT = 1100;

  private FunctionTimes() {}

  public static void run(Workbench workbench) throws IOException {
    Ranking ranking =
        new Ranking(
            "function",
            "seconds when new, small",
            "faster than the baseline by",
            "ms for a large image, API",
            "against plain");
    // The examples of functions that read a file name this one.
    workbench.once(workbench.noisebake("bake", "-e", "worley(5)", "--size 700 -o logo.png"));
    try (Noisebake api = Noisebake.open()) {
      double plain = large(workbench, api, PLAIN);
      for (Function function : FunctionTable.all()) {
        ProcessBuilder bake = workbench.bake(function.example(), SMALL);
        double first = workbench.once(bake).seconds();
        String anywhere = function.example().replace("logo.png", "" + workbench.path("logo.png"));
        double seconds = large(workbench, api, anywhere);
        ranking.add(
            seconds,
            function.name(),
            first,
            workbench.gain(first, bake, workbench::once),
            1e3 * seconds,
            seconds / plain);
      }
    }
    ranking.print();
  }

  private static double large(Workbench workbench, Noisebake api, String expression)
      throws IOException {
    Request request = Request.expression(expression).size(WIDTH, HEIGHT).with("format", "raw");
    return workbench.warm(api, request.into(workbench.out()));
  }
}
