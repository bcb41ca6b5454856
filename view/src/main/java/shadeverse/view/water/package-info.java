/** Draws all water, from above, from below and half under, and what splashes in it. */
@NullMarked
package shadeverse.view.water;

import org.jspecify.annotations.NullMarked;
