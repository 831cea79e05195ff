package org.noisebake.submit;

/** How many texels a file has, and how many of them lost a value to clamping. */
public record RenderResult(long texels, long clamped) {}
