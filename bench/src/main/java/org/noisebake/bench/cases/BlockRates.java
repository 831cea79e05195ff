package org.noisebake.bench.cases;

import java.io.IOException;
import org.noisebake.bench.timing.Run;
import org.noisebake.bench.timing.Table;
import org.noisebake.bench.timing.Workbench;

/** The sustained rate of each block format, beside that of the same maps uncompressed. */
public final class BlockRates {
  private static final String HEIGHT = "fbm(simplex(8), octaves=6)";
  private static final String COLOUR =
      "ramp(" + HEIGHT + ", \"#27406b\", \"#c08040\", \"#f0f0e0\")";
  private static final double MEGATEXELS = 2048 * 2048 / 1e6;

  private BlockRates() {}

  public static void run(Workbench workbench) throws IOException {
    Table.head("2048x2048 fBm in DDS", "Mtexel/s", "uncompressed", "share");
    row(workbench, "bc4", HEIGHT);
    row(workbench, "bc5", "normal(" + HEIGHT + ")");
    row(workbench, "bc7", COLOUR);
  }

  private static void row(Workbench workbench, String blocks, String value) throws IOException {
    double compressed = rate(workbench, value, blocks);
    double plain = rate(workbench, value, "none");
    Table.row(blocks, compressed, plain, compressed / plain);
  }

  /** Rendering and writing are counted; start-up is not. */
  private static double rate(Workbench workbench, String value, String blocks) throws IOException {
    int many = Math.max(2, workbench.images() / 4);
    int few = Math.max(1, many / 8);
    String batch = "--format dds --compress " + blocks + " --size 2048 --seed 1..";
    Run first = workbench.warm(workbench.bake(value, batch + few));
    Run last = workbench.time(workbench.bake(value, batch + many));
    return MEGATEXELS * (many - few) / (last.seconds() - first.seconds());
  }
}
