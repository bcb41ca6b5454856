/** What a model needs in order to move: limbs for the vertex shader to work, and dyes that each copy fills in. */
@NullMarked
package shadeverse.art.puppet;

import org.jspecify.annotations.NullMarked;
