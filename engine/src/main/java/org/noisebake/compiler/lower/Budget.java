package org.noisebake.compiler.lower;

import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.ParameterTable;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.syntax.Span;
import org.noisebake.vulkan.Slot;

/** What a kernel costs to compile and to run, held to the limits. */
public final class Budget {
  static final int EVALUATIONS = 4_096;

  /** Mesa 22's lavapipe silently leaves every loop after 65,535 iterations in one invocation. */
  public static final int ITERATIONS = 60_000;

  private static final int OPERATIONS = 12_000;
  private static final int VISITS_AN_OPERATION = 8;
  private static final int TABLE_BYTES = 64 * Slot.TABLE_BYTES;

  private final GlslBuilder code;
  private final ParameterTable table;
  private final Unrolling unrolling;
  private final int run;
  private final long texelLoops;
  private long evaluations;
  private long work;
  private int size;
  private int visits;

  /** How eagerly loops over copies are written out. It changes no result. */
  public enum Unrolling {
    ALL(32, 1_500),
    BARE_SOURCES(64, 3_000),
    NONE(2_048, OPERATIONS);

    private final int size;
    private final int operations;

    /** Drivers inline every call, so {@code size} counts inlined sources, by their cost. */
    Unrolling(int size, int operations) {
      this.size = size;
      this.operations = operations;
    }
  }

  /** The kernel is past a limit as planned, and a more frugal plan may not be. */
  public static final class Overrun extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Overrun() {
      super(null, null, false, false);
    }
  }

  /** Made once the loops over a run of {@code run} texels are open. */
  public Budget(GlslBuilder code, ParameterTable table, Unrolling unrolling, int run) {
    this.code = code;
    this.table = table;
    this.unrolling = unrolling;
    this.run = run;
    this.texelLoops = code.iterations();
  }

  Unrolling unrolling() {
    return unrolling;
  }

  /** Counts a source that was inlined to make {@code result}. */
  void spend(Value result, int cost, int loops) {
    evaluations += result.scope.trips;
    work += result.scope.trips * cost;
    size += cost;
    code.countIterations(result, loops);
  }

  public long evaluations() {
    return perTexel(evaluations);
  }

  /** Without the loops over the run's texels. */
  public long iterations() {
    return perTexel(code.iterations() - texelLoops);
  }

  /** A texel's cost, in simplex noises. */
  public long work() {
    return perTexel(work + (code.iterations() - texelLoops) / 4) + code.size() / 32 + 1;
  }

  private long perTexel(long count) {
    return (count + run - 1) / run;
  }

  /** Called at each step of the compiler, so that a refusal is quick and has a place. */
  void check(Span span) {
    if (evaluations() > EVALUATIONS) {
      throw span.error(
          "this takes a texel past the limit of "
              + EVALUATIONS
              + " noise evaluations; use fewer octaves, steps or samples");
    } else if (iterations() > ITERATIONS) {
      throw span.error(
          "this takes a texel past the limit of "
              + ITERATIONS
              + " loop iterations; use fewer octaves, steps or samples");
    } else if (size > unrolling.size
        || code.size() > unrolling.operations
        || ++visits > VISITS_AN_OPERATION * unrolling.operations
        || table.bytes() > TABLE_BYTES) {
      if (unrolling != Unrolling.NONE) {
        throw new Overrun();
      }
      throw span.error(
          "written out, this is past the limit of "
              + OPERATIONS
              + " operations or "
              + unrolling.size
              + " simple noises; a field that is used at two places is written out twice");
    }
  }
}
