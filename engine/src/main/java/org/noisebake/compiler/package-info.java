/** Passes to kernels: a loop over texels, their positions, and the code that stores them. */
@NullMarked
package org.noisebake.compiler;

import org.jspecify.annotations.NullMarked;
