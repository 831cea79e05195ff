/** A recipe as it was typed, and its loader. */
@NullMarked
package org.noisebake.recipe;

import org.jspecify.annotations.NullMarked;
