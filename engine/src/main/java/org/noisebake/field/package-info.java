/** Types, and the checker that turns expressions into fields. */
@NullMarked
package org.noisebake.field;

import org.jspecify.annotations.NullMarked;
