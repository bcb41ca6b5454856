/** The map: the world drawn as flat shapes, the fog over what is unexplored, and the part of it in view. */
@NullMarked
package shadeverse.view.map;

import org.jspecify.annotations.NullMarked;
