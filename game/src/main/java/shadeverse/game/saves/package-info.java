/** The player's saves: loading one, storing it as it changes, and the screen that lists them. */
@NullMarked
package shadeverse.game.saves;

import org.jspecify.annotations.NullMarked;
