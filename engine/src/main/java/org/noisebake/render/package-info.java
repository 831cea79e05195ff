/** Jobs and their outputs, planned as passes on one device. */
@NullMarked
package org.noisebake.render;

import org.jspecify.annotations.NullMarked;
