/** Text that knows its place in a file, and the simple values that are read from it. */
@NullMarked
package org.noisebake.syntax;

import org.jspecify.annotations.NullMarked;
