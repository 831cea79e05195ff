/** The code of pavings and scatters, which calls {@code shaders/pattern/}. */
@NullMarked
package org.noisebake.compiler.lower.pattern;

import org.jspecify.annotations.NullMarked;
