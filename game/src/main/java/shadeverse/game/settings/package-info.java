/** The player's settings: what they are, how they are kept, their screen, and what each one changes. */
@NullMarked
package shadeverse.game.settings;

import org.jspecify.annotations.NullMarked;
