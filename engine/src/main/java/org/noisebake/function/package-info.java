/** The function table: one declaration for each function of the language. */
@NullMarked
package org.noisebake.function;

import org.jspecify.annotations.NullMarked;
