/** YAML, read into nodes that know their place. */
@NullMarked
package org.noisebake.syntax.yaml;

import org.jspecify.annotations.NullMarked;
