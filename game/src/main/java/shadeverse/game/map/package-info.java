/** The map screen, and the compass and waypoint of the HUD. */
@NullMarked
package shadeverse.game.map;

import org.jspecify.annotations.NullMarked;
