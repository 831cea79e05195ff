package org.noisebake.strip;

import java.util.List;
import org.noisebake.submit.memory.Band;
import org.noisebake.submit.memory.Box;

/**
 * What a program leaves of a strip: for each output its samples, or else its floats.
 *
 * @param box without the rows of {@code overlap}
 * @param overlap how many rows of the strip above were rendered again, just before the box
 */
public record RenderedStrip(Box box, int overlap, List<Quantized> samples, List<Band> floats) {}
