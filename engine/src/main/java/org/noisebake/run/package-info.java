/** The device that runs share, and the one loop from jobs to results. */
@NullMarked
package org.noisebake.run;

import org.jspecify.annotations.NullMarked;
