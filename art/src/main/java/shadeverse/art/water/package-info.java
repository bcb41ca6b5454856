/** The pictures that water is drawn from: its ripples and caustics, and the blocks that it mirrors. */
@NullMarked
package shadeverse.art.water;

import org.jspecify.annotations.NullMarked;
