/** The page's sound: when it may play, and how loud the player wants it. */
@NullMarked
package shadeverse.game.sound;

import org.jspecify.annotations.NullMarked;
