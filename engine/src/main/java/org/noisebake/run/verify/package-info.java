/** Runs that compare renders, files and locks. */
@NullMarked
package org.noisebake.run.verify;

import org.jspecify.annotations.NullMarked;
