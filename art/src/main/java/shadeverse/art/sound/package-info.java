/** A small synthesiser, and every effect, ambience and instrument as a recipe for it. */
@NullMarked
package shadeverse.art.sound;

import org.jspecify.annotations.NullMarked;
