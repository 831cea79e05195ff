/** GLSL to SPIR-V that gives the same bits on every device. */
@NullMarked
package org.noisebake.spirv;

import org.jspecify.annotations.NullMarked;
