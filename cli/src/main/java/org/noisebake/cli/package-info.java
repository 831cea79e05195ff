/** The command line: the entry point, and its output. */
@NullMarked
package org.noisebake.cli;

import org.jspecify.annotations.NullMarked;
