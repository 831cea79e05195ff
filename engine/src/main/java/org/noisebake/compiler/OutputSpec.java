package org.noisebake.compiler;

import org.jspecify.annotations.Nullable;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.recipe.Green;
import org.noisebake.recipe.Normalization;
import org.noisebake.syntax.Grid;

/**
 * How one output is written, with every default and override settled.
 *
 * @param green matters for a direction or a normal only
 * @param levels must be {@code FIXED} unless the output is a scalar or a plain vector
 * @param atlas lays the frames, faces and slices of a file out in one flat picture
 */
public record OutputSpec(
    String output,
    Format format,
    Depth depth,
    Green green,
    Normalization levels,
    boolean mips,
    @Nullable Grid atlas) {}
