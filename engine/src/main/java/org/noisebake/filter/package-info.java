/** What a filter's own code sees: planes of numbers, and the shaders that it runs over them. */
@NullMarked
package org.noisebake.filter;

import org.jspecify.annotations.NullMarked;
