/** The AI that plays a hero beside the player's, through the same commands. */
@NullMarked
package shadeverse.sim.companion;

import org.jspecify.annotations.NullMarked;
