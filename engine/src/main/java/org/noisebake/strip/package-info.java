/** Runs a program's kernels over an image, a strip of rows at a time. */
@NullMarked
package org.noisebake.strip;

import org.jspecify.annotations.NullMarked;
