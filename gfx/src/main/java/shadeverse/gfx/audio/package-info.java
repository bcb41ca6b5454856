/** A mixing desk that knows no game. Every time is an argument, in seconds on the audio clock. */
@NullMarked
package shadeverse.gfx.audio;

import org.jspecify.annotations.NullMarked;
