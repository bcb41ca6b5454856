/** The screen on which the heroes try on the suits that have been unlocked. */
@NullMarked
package shadeverse.game.suits;

import org.jspecify.annotations.NullMarked;
