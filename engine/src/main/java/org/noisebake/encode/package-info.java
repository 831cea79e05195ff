/** Rendered strips to the bytes of a file: an encoder for each kind of format. */
@NullMarked
package org.noisebake.encode;

import org.jspecify.annotations.NullMarked;
