/** Renders the inputs of filters on the canvas, runs the filters, and keeps their results. */
@NullMarked
package org.noisebake.raster;

import org.jspecify.annotations.NullMarked;
