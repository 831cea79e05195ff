/** The rasters that come from the host: {@code image} and {@code blue}. */
@NullMarked
package org.noisebake.filter.image;

import org.jspecify.annotations.NullMarked;
