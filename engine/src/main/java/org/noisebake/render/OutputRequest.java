package org.noisebake.render;

import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.file.Sink;
import org.noisebake.image.SampleSink;

/**
 * One file to render.
 *
 * @param file takes the encoded bytes; without it nothing is deflated
 * @param samples takes the plain samples or the blocks, as a reader of the file would give them
 */
public record OutputRequest(
    OutputSpec spec, Subresource part, @Nullable Sink file, @Nullable SampleSink samples) {}
