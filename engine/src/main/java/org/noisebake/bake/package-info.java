/** What to bake, and what became of it. */
@NullMarked
package org.noisebake.bake;

import org.jspecify.annotations.NullMarked;
