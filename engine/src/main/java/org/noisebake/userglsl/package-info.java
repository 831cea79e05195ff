/** The user's GLSL files: compiled with shaderc, and their functions made exact. */
@NullMarked
package org.noisebake.userglsl;

import org.jspecify.annotations.NullMarked;
