/** Runs that write textures and contact sheets. */
@NullMarked
package org.noisebake.run.bake;

import org.jspecify.annotations.NullMarked;
