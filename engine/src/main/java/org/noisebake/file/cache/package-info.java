/** The user's cache of things that are slow to make. */
@NullMarked
package org.noisebake.file.cache;

import org.jspecify.annotations.NullMarked;
