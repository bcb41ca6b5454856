/** What a player has achieved. It lives outside any room, and goes with the player from one to the next. */
@NullMarked
package shadeverse.sim.progress;

import org.jspecify.annotations.NullMarked;
