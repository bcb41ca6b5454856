/** The save format: a player's progress as text, the same in a file, in the browser and on a host. */
@NullMarked
package shadeverse.net.save;

import org.jspecify.annotations.NullMarked;
