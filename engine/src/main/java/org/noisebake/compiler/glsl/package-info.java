/** A kernel's text and its table of numbers, as they are built. */
@NullMarked
package org.noisebake.compiler.glsl;

import org.jspecify.annotations.NullMarked;
