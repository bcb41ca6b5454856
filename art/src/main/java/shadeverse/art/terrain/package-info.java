/** Turns a grid of heights into painted ground, in chunks that are culled and simplified one by one. */
@NullMarked
package shadeverse.art.terrain;

import org.jspecify.annotations.NullMarked;
