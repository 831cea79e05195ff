/** How images are compared with goldens, and what was found. */
@NullMarked
package org.noisebake.verify;

import org.jspecify.annotations.NullMarked;
