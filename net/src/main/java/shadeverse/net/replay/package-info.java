/** A race's best run, kept as poses, so that it still plays after the game has been retuned. */
@NullMarked
package shadeverse.net.replay;

import org.jspecify.annotations.NullMarked;
