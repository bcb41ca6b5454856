/** Bakes the dialogue's lines into levelled Opus clips, which are committed so that playing needs no speech engine. */
@NullMarked
package shadeverse.tools.voices;

import org.jspecify.annotations.NullMarked;
