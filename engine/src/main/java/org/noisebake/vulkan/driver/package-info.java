/**
 * Finds drivers and their devices, and opens one with the extensions and features that it needs.
 */
@NullMarked
package org.noisebake.vulkan.driver;

import org.jspecify.annotations.NullMarked;
