/** Jobs to passes: strips, rasters, mips, levels and the seam test. */
@NullMarked
package org.noisebake.render;

import org.jspecify.annotations.NullMarked;
