/** The device memory that passes read and write. */
@NullMarked
package org.noisebake.submit.memory;

import org.jspecify.annotations.NullMarked;
