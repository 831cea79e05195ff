/** Passes on their way through the device: a ring of submissions, and their results. */
@NullMarked
package org.noisebake.submit;

import org.jspecify.annotations.NullMarked;
