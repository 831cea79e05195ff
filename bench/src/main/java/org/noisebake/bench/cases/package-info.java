/** What the benchmark times, a class for each case. */
@NullMarked
package org.noisebake.bench.cases;

import org.jspecify.annotations.NullMarked;
