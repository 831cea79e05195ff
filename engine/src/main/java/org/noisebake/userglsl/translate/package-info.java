/** From a function in SPIR-V to its graph of scalars. */
@NullMarked
package org.noisebake.userglsl.translate;

import org.jspecify.annotations.NullMarked;
