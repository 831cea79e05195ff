/** Describes a job's textures as a glTF 2.0 material on a plane. */
@NullMarked
package org.noisebake.material;

import org.jspecify.annotations.NullMarked;
