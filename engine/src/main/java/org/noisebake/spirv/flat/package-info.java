/** Rewrites a kernel's SPIR-V as one function of scalars, which drivers compile much faster. */
@NullMarked
package org.noisebake.spirv.flat;

import org.jspecify.annotations.NullMarked;
