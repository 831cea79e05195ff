/** What an image is made of: its shape, samples, format and digest. */
@NullMarked
package org.noisebake.image;

import org.jspecify.annotations.NullMarked;
