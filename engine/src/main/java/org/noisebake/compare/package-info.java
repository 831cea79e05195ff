/** Compares images, and reports on the comparison. */
@NullMarked
package org.noisebake.compare;

import org.jspecify.annotations.NullMarked;
