/** The code that reads what earlier passes have stored: bands, rasters and image files. */
@NullMarked
package org.noisebake.compiler.lower.stored;

import org.jspecify.annotations.NullMarked;
