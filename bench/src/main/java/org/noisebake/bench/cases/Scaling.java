package org.noisebake.bench.cases;

import java.io.IOException;
import org.noisebake.bench.timing.Run;
import org.noisebake.bench.timing.Table;
import org.noisebake.bench.timing.Workbench;

/** Ten times the work should take ten times as long, in the same memory. */
public final class Scaling {
  private Scaling() {}

  public static void run(Workbench workbench) throws IOException {
    Table.head("options", "N", "seconds", "at 10 N", "ratio", "peak MB", "at 10 N");
    int images = Math.max(1, workbench.images() / 8);
    row(workbench, "--size 8192xN", Math.min(13_000, 512 * images));
    row(workbench, "--size 512 --seed 1..N", 16 * images);
    row(workbench, "--size 512 --frames N", 8 * images);
  }

  private static void row(Workbench workbench, String options, int n) throws IOException {
    String noise = "fbm(simplex(8, evolve=1), octaves=6)";
    Run one = workbench.warm(workbench.bake(noise, options.replace("N", Integer.toString(n))));
    Run ten = workbench.time(workbench.bake(noise, options.replace("N", Integer.toString(10 * n))));
    Table.row(
        options,
        n,
        one.seconds(),
        ten.seconds(),
        ten.seconds() / one.seconds(),
        one.megabytes(),
        ten.megabytes());
  }
}
