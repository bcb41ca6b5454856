/** Photo mode: the paused game, seen through the trailers' camera. */
@NullMarked
package shadeverse.game.photo;

import org.jspecify.annotations.NullMarked;
