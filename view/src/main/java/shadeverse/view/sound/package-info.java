/** Turns what a shot shows into effects, ambience and music. It reads no clock, so a trailer can be mixed offline. */
@NullMarked
package shadeverse.view.sound;

import org.jspecify.annotations.NullMarked;
