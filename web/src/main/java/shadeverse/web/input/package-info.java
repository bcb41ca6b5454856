/**
 * Keyboard, mouse, touch and gamepads, turned into one stream of named actions.
 * Every action carries the time of the event that caused it, not the time of the frame that saw it.
 */
@NullMarked
package shadeverse.web.input;

import org.jspecify.annotations.NullMarked;
