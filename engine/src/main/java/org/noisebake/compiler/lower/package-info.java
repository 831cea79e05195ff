/** The GLSL for each kind of function. */
@NullMarked
package org.noisebake.compiler.lower;

import org.jspecify.annotations.NullMarked;
