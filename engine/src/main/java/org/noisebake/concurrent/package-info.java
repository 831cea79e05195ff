/** Work on several threads whose results and failures come back to one. */
@NullMarked
package org.noisebake.concurrent;

import org.jspecify.annotations.NullMarked;
