/**
 * What the host can tell from checked fields: where each is evaluated, its lattices and its range.
 */
@NullMarked
package org.noisebake.analysis;

import org.jspecify.annotations.NullMarked;
