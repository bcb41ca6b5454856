/** The sheet command: labelled pictures of places and of moves, tiled into one image for review. */
@NullMarked
package shadeverse.tools.sheet;

import org.jspecify.annotations.NullMarked;
