/** Draws the scenery: finds the parts that can be seen, and sends them near to far in two draws. */
@NullMarked
package shadeverse.view.scenery;

import org.jspecify.annotations.NullMarked;
