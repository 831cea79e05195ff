/** The server behind {@code noisebake preview}. Its page is among this package's resources. */
@NullMarked
package org.noisebake.cli.preview;

import org.jspecify.annotations.NullMarked;
