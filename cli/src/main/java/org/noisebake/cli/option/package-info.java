/** Groups of options that several subcommands share. */
@NullMarked
package org.noisebake.cli.option;

import org.jspecify.annotations.NullMarked;
