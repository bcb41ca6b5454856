/**
 * Routes the devices' named actions to the hero or to a menu.
 * Also what takes the player's attention away: a lost pointer lock, a hidden tab, a turned phone.
 */
@NullMarked
package shadeverse.game.input;

import org.jspecify.annotations.NullMarked;
