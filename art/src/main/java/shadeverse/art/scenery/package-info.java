/** Gathers everything that stands still into one mesh, in parts that can be culled one by one. */
@NullMarked
package shadeverse.art.scenery;

import org.jspecify.annotations.NullMarked;
