/** A request's options, read into typed values. */
@NullMarked
package org.noisebake.request;

import org.jspecify.annotations.NullMarked;
