/** Runs a plan's jobs: to bake them, to verify them or to show them. */
@NullMarked
package org.noisebake.run;

import org.jspecify.annotations.NullMarked;
