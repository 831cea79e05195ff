/** SPIR-V's instructions, read from a module and written to one. */
@NullMarked
package org.noisebake.spirv.binary;

import org.jspecify.annotations.NullMarked;
