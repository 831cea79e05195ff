/** The layout of each format that is written: its headers, chunks and offsets. */
@NullMarked
package org.noisebake.image.write;

import org.jspecify.annotations.NullMarked;
