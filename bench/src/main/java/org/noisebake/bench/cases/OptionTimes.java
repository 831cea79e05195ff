package org.noisebake.bench.cases;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.noisebake.Noisebake;
import org.noisebake.bake.Option;
import org.noisebake.bake.Request;
import org.noisebake.bench.timing.Ranking;
import org.noisebake.bench.timing.Workbench;

/** What each option of {@code bake} costs for a texel, against a plain bake. */
public final class OptionTimes {
  private static final String NOISE = "fbm(simplex(cells, evolve=2), octaves=5)";

  /** Options without their dashes, and how many times the plain bake's texels they render. */
  private record Choice(String options, double texels) {}

  private static final List<Choice> CHOICES =
      List.of(
          new Choice("format=png", 1),
          new Choice("depth=16", 1),
          new Choice("seamless=xy", 1),
          new Choice("seamless=xy seam=allow", 1),
          new Choice("frames=4", 4),
          new Choice("frames=4 loop=true format=apng", 4),
          new Choice("frames=4 atlas=2x2", 4),
          new Choice("frames=4 atlas=2x2 padding=4", 4),
          new Choice("time=0.3", 1),
          new Choice("origin=17,-5", 1),
          new Choice("grid=2x2 sampling=vertex", 4),
          new Choice("samples=2", 4),
          new Choice("projection=sphere", 1),
          new Choice("projection=cube", 6),
          new Choice("sweep=cells=3,9", 2),
          new Choice("shard=1/2", 0.5),
          new Choice("levels=stretch", 1),
          new Choice("levels=equalize", 1),
          new Choice("dither=true", 1),
          new Choice("format=exr depth=half", 1),
          new Choice("format=exr depth=float", 1),
          new Choice("format=raw", 1),
          new Choice("format=dds", 1),
          new Choice("format=ktx2 mips=true", 1),
          new Choice("format=ktx2 mips=true coverage=0.5", 1),
          new Choice("format=ktx2 compress=bc4", 1),
          new Choice("format=ktx2 compress=bc7", 1));

  private OptionTimes() {}

  public static void run(Workbench workbench) throws IOException {
    try (Noisebake api = Noisebake.open()) {
      int large = Math.max(2, workbench.images() / 8);
      rank(workbench, api, 100, 50 * large);
      rank(workbench, api, 1900, large);
    }
  }

  private static void rank(Workbench workbench, Noisebake api, int size, int seeds)
      throws IOException {
    Ranking ranking =
        new Ranking(
            "%d seeds at size %d".formatted(seeds, size),
            "seconds",
            "faster than the baseline by",
            "seconds through the API",
            "a texel, against plain");
    double plain = 0;
    for (Choice choice : CHOICES) {
      String options = "set=cells=7 size=%d seed=1..%d %s".formatted(size, seeds, choice.options());
      List<String> flags = new ArrayList<>();
      Request request = Request.expression(NOISE).into(workbench.out());
      for (String option : options.split(" ", -1)) {
        String[] parts = option.split("=", 2);
        flags.add("--" + (parts[1].equals("true") ? parts[0] : option));
        request = request.with(parts[0], parts[1]);
      }
      if (request.has(Option.SWEEP)) {
        request = request.without(Option.SET);
        flags.remove(0);
      }
      ProcessBuilder bake = workbench.bake(NOISE, String.join(" ", flags));
      double seconds = workbench.warm(bake).seconds();
      Object gain = workbench.gain(seconds, bake, workbench::warm);
      // A process's start would hide the option's cost, so the rank is by the API's time.
      double inProcess = workbench.warm(api, request);
      plain = plain == 0 ? inProcess : plain;
      double ratio = inProcess / choice.texels() / plain;
      ranking.add(ratio, choice.options(), seconds, gain, inProcess, ratio);
    }
    ranking.print();
  }
}
