/** The layouts of image files, and their writers. */
@NullMarked
package org.noisebake.image;

import org.jspecify.annotations.NullMarked;
