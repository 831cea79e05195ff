/** What a run records about its files: locks, depfiles and stamps. */
@NullMarked
package org.noisebake.manifest;

import org.jspecify.annotations.NullMarked;
