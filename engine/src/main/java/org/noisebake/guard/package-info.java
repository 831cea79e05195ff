/** Decides whether a run may write, or replace, each file that it names. */
@NullMarked
package org.noisebake.guard;

import org.jspecify.annotations.NullMarked;
