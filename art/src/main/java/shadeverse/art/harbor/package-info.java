/**
 * The look of Neon Harbor: towers with tiled eaves, signs, quays, lanterns, docks and landmarks.
 */
@NullMarked
package shadeverse.art.harbor;

import org.jspecify.annotations.NullMarked;
