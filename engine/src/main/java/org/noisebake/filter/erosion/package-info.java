/** {@code erode}: rivers, slumping and silt, from a coarse grid to the canvas. */
@NullMarked
package org.noisebake.filter.erosion;

import org.jspecify.annotations.NullMarked;
