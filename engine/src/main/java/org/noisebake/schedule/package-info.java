/** What a recipe's fields cost, and the passes into which they are cut. */
@NullMarked
package org.noisebake.schedule;

import org.jspecify.annotations.NullMarked;
