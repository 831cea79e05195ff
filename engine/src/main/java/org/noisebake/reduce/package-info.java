/** Passes that sum up rendered floats: mips, levels and the seam test. */
@NullMarked
package org.noisebake.reduce;

import org.jspecify.annotations.NullMarked;
