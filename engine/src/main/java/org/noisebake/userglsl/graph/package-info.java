/** A function as a graph of exact operations on scalars, with loops but no branches or calls. */
@NullMarked
package org.noisebake.userglsl.graph;

import org.jspecify.annotations.NullMarked;
