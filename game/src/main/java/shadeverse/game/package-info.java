/**
 * The Shade Verse page. Main loads it, and Game.frame lists what happens in a frame.
 * Everything else here connects the browser to the rules and the renderer.
 */
@NullMarked
package shadeverse.game;

import org.jspecify.annotations.NullMarked;
