/** What the declaration of a function says: its parameters, and the binding that works it out. */
@NullMarked
package org.noisebake.function;

import org.jspecify.annotations.NullMarked;
