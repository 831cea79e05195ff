/** Expressions as typed: their tokens, their parser and their trees. */
@NullMarked
package org.noisebake.syntax.expression;

import org.jspecify.annotations.NullMarked;
