/** Readers of image files. */
@NullMarked
package org.noisebake.image.read;

import org.jspecify.annotations.NullMarked;
