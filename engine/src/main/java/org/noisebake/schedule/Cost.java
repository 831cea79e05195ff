package org.noisebake.schedule;

import org.noisebake.userglsl.graph.ExactFunction;

/**
 * What some fields cost. The first three are for one texel, and the next two for the compiler,
 * which inlines every call. They are doubles, since a recipe past the limits can pass any integer.
 *
 * @param evaluations of noise
 * @param iterations of loops, at the most
 * @param work counted in simplex noises
 * @param operations on scalars, written out
 * @param noises the sources written out, counted in simplex noises
 * @param rasters how many times filters run for one frame
 */
public record Cost(
    double evaluations,
    double iterations,
    double work,
    double operations,
    double noises,
    double rasters) {
  public static final Cost NONE = new Cost(0, 0, 0, 0, 0, 0);

  /** About this many operations take as long as a simplex noise. */
  private static final double OPERATIONS_A_NOISE = 16;

  private static final double INSTRUCTIONS_A_NOISE = 100;

  static Cost ofOperations(int count) {
    return new Cost(0, 0, count / OPERATIONS_A_NOISE, count, 0, 0);
  }

  /** Reading a raster takes about as long as a noise, to compile and to run. */
  static Cost ofLoads(int rasters) {
    return new Cost(0, 0, rasters, rasters, rasters, 0);
  }

  /** A call of the user's GLSL. Open loops share a limit of their own, which the device keeps. */
  static Cost ofInstructions(long written, ExactFunction.Effort effort) {
    double iterations = effort.open() ? 0 : effort.iterations();
    double work = effort.instructions() / INSTRUCTIONS_A_NOISE;
    return new Cost(1, iterations, work, 1, written / INSTRUCTIONS_A_NOISE, 0);
  }

  public Cost plus(Cost other) {
    return new Cost(
        evaluations + other.evaluations,
        iterations + other.iterations,
        work + other.work,
        operations + other.operations,
        noises + other.noises,
        rasters + other.rasters);
  }

  /** This cost if only a share of it is met at a typical texel. The limit on loops is for any. */
  Cost thinned(double share) {
    return new Cost(share * evaluations, iterations, share * work, operations, noises, rasters);
  }

  /** So many turns of this: each written out, or else in a loop that is written once. */
  Cost repeated(int turns, boolean unrolled) {
    int written = unrolled ? turns : 1;
    double looping = unrolled || turns == 1 ? 0 : turns + 1;
    return new Cost(
        turns * evaluations,
        turns * iterations + looping,
        turns * work + looping / 4,
        written * operations,
        written * noises,
        written * rasters);
  }
}
