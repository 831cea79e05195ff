package org.noisebake.submit.memory;

/** Memory that passes read and write. Resources are compared by identity. */
public sealed interface Resource permits Allocation, Raster {}
