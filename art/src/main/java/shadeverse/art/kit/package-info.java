/**
 * The modelling kit: {@link shadeverse.art.kit.Shapes} makes a surface and {@link shadeverse.art.kit.Mesh} moves,
 * bends, mirrors, paints and skins it. Every model is a short recipe in these words.
 */
@NullMarked
package shadeverse.art.kit;

import org.jspecify.annotations.NullMarked;
