package org.noisebake.filter;

import java.util.List;

/**
 * One dispatch of a shader that reaches planes through {@code rasters.glsl}.
 *
 * @param file under {@code shaders/}
 * @param defines each {@code NAME} or {@code NAME VALUE}; every distinct list is compiled anew
 * @param pushConstants at most 32 words
 * @param work an estimate for the whole dispatch, in simplex noises, which keeps submissions short
 */
public record FilterPass(
    String file,
    List<String> defines,
    List<Plane> reads,
    List<Plane> writes,
    int[] pushConstants,
    int groupsX,
    int groupsY,
    long work) {}
