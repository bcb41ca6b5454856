/** Web Audio behind the mixing desk, and the clips of speech. */
@NullMarked
package shadeverse.web.audio;

import org.jspecify.annotations.NullMarked;
