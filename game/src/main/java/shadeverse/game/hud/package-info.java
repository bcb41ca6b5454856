/**
 * What shows over play: health, a boss's health, the hold ring, warnings and the touch buttons that come and go.
 * Reading the fight is apart from writing the page, which is touched only when something has changed.
 */
@NullMarked
package shadeverse.game.hud;

import org.jspecify.annotations.NullMarked;
