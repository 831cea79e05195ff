package org.noisebake.strip;

import org.noisebake.compiler.RenderProgram;

/** A program, and the seed that it runs under. */
public record SeededProgram(RenderProgram program, long seed) {}
