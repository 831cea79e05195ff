/** The declaration of every function, a file for each group. */
@NullMarked
package org.noisebake.function.table;

import org.jspecify.annotations.NullMarked;
