/** What to bake, and what is heard of a bake as it runs. */
@NullMarked
package org.noisebake.bake;

import org.jspecify.annotations.NullMarked;
