/** Text that knows its place in a file, and the expressions and values that are read from it. */
@NullMarked
package org.noisebake.syntax;

import org.jspecify.annotations.NullMarked;
