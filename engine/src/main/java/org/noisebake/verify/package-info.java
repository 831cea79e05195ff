/** How images differ, and how far they may. */
@NullMarked
package org.noisebake.verify;

import org.jspecify.annotations.NullMarked;
