/** Paints textures while the game loads: repeating tiles, lettering, noise and the map of light on the ground. */
@NullMarked
package shadeverse.art.paint;

import org.jspecify.annotations.NullMarked;
