/**
 * The title, the pause menu, notices and the HUD.
 * They are HTML and CSS; these classes only set state, and only when it changes.
 */
@NullMarked
package shadeverse.game.screen;

import org.jspecify.annotations.NullMarked;
