/** Files that appear whole or not at all. */
@NullMarked
package org.noisebake.file;

import org.jspecify.annotations.NullMarked;
