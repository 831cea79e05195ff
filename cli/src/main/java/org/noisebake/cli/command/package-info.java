/** The subcommands, one a file. */
@NullMarked
package org.noisebake.cli.command;

import org.jspecify.annotations.NullMarked;
