/** What a recipe's fields need and cost, and the passes into which they are cut. */
@NullMarked
package org.noisebake.schedule;

import org.jspecify.annotations.NullMarked;
