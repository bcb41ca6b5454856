/**
 * Solo play: a room in the page, stepped by the clock, and the camera that films it.
 * Also the read-only status that tests and tools see.
 */
@NullMarked
package shadeverse.game.play;

import org.jspecify.annotations.NullMarked;
