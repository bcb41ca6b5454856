/**
 * Plays simulate's scripts in the browser with real key and mouse events, and holds a script for each of the hero's
 * moves.
 */
@NullMarked
package shadeverse.tools.play;

import org.jspecify.annotations.NullMarked;
