/**
 * The browser page around the game: elements, the canvas's size, full screen and stored settings.
 * It knows nothing of the game's rules or screens.
 */
@NullMarked
package shadeverse.web.page;

import org.jspecify.annotations.NullMarked;
