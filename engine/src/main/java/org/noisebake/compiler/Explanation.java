package org.noisebake.compiler;

import java.util.List;

/**
 * What an output is made of, and what one texel of it costs if it is rendered in one pass.
 *
 * @param lattices a line for each distinct lattice, with its counts as they were rounded
 */
public record Explanation(
    List<String> lattices, long noiseEvaluations, long loopIterations, long operations) {}
