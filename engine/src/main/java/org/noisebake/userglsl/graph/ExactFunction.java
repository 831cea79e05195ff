package org.noisebake.userglsl.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.spirv.ShaderCompiler;
import org.noisebake.syntax.Span;

/**
 * A user's function as a kernel takes it: from tame floats to tame floats, alike on every device.
 */
public final class ExactFunction {
  /** The limit on the turns of the user's open loops, for one texel. */
  public static final int MOST_TURNS = 30_000;

  /** The function of {@code user/texels.glsl} that reads the noise texture. */
  public static final String TEXEL_BYTES = "texelBytes";

  private final ScalarGraph graph;
  private final BitSet needed;
  private final String text;
  private final long size;

  /**
   * What one call takes at the most.
   *
   * @param open whether a loop's turns depend on what is not known, so that these are guesses
   */
  public record Effort(double instructions, double iterations, boolean open) {}

  public ExactFunction(ScalarGraph graph, List<Scalar> results) {
    this.graph = graph;
    for (UserLoop loop : graph.loops) {
      if (loop.outer != null) {
        loop.outer.loopsWithin += loop.loopsWithin;
      }
    }
    needed = graph.neededBy(results);
    text = GraphWriter.write(graph, needed, results);
    size = sizeOfAll();
  }

  /**
   * Its GLSL, after what that includes. It takes the seed, the number that {@code user/loops.glsl}
   * knows its first loop by, and each component of each argument.
   */
  public String definition(String name) {
    List<String> files = new ArrayList<>(List.of("floats", "integers"));
    if (text.contains("halfBits") || text.contains("fromHalf")) {
      files.add("halves");
    }
    if (readsNoiseTexture()) {
      files.add("texels");
    }
    if (!graph.loops.isEmpty()) {
      files.add("loops");
    }
    StringBuilder definition = new StringBuilder();
    for (String file : files) {
      definition.append(ShaderCompiler.including("user/" + file + ".glsl"));
    }
    return definition + text.replace("@", name);
  }

  public boolean readsSeed() {
    return needed.get(graph.seed.number);
  }

  public boolean readsNoiseTexture() {
    return text.contains(TEXEL_BYTES);
  }

  /** Where each of its loops is written. */
  public List<Span> loops() {
    List<Span> spans = new ArrayList<>();
    for (UserLoop loop : graph.loops) {
      spans.add(loop.span);
    }
    return spans;
  }

  /** About how many instructions it has. */
  public long size() {
    return size;
  }

  private long sizeOfAll() {
    long size = sizeOf(null);
    for (UserLoop loop : graph.loops) {
      size += sizeOf(loop);
    }
    return size;
  }

  private long sizeOf(@Nullable UserLoop scope) {
    long size = 0;
    for (Scalar scalar : graph.within(scope, needed)) {
      size += scalar.cost;
    }
    return size;
  }

  /** {@code arguments} has each component that is a constant, and null for any other. */
  public Effort effort(List<@Nullable Float> arguments) {
    TurnCounter counter = new TurnCounter(graph, arguments);
    double instructions = (double) sizeOf(null);
    // Lavapipe passes through a loop, and all within it, once more as it leaves. So it does through
    // these when it leaves one of the kernel's own.
    double iterations = graph.loops.size();
    for (int i = 0; i < graph.loops.size(); i++) {
      instructions += counter.turns(i) * (double) (sizeOf(graph.loops.get(i)) + 8);
      iterations += counter.turns(i) + counter.runs(i) * graph.loops.get(i).loopsWithin;
    }
    // No call runs past the limit, so a guess that does is scaled down.
    double share = counter.hasOpenLoop() ? Math.min(1, MOST_TURNS / iterations) : 1;
    return new Effort(share * instructions, share * iterations, counter.hasOpenLoop());
  }
}
