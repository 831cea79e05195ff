/** Recipes and options to jobs, and jobs to the paths of their files. */
@NullMarked
package org.noisebake.plan;

import org.jspecify.annotations.NullMarked;
