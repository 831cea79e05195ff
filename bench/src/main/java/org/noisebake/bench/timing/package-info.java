/** Runs and times processes, and prints the tables. */
@NullMarked
package org.noisebake.bench.timing;

import org.jspecify.annotations.NullMarked;
