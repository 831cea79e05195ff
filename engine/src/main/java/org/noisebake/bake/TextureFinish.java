package org.noisebake.bake;

/**
 * The keys that ready a file for a game, as they took effect.
 *
 * @param compress never {@code AUTO}
 * @param coverage the threshold above which every mip keeps the share of texels; 0 for none
 * @param padding the texels around each cell of an atlas
 */
public record TextureFinish(BlockFormat compress, double coverage, int padding, boolean dither) {}
