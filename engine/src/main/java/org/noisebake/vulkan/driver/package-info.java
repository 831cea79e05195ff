/** Where drivers come from, and what is asked of them. */
@NullMarked
package org.noisebake.vulkan.driver;

import org.jspecify.annotations.NullMarked;
