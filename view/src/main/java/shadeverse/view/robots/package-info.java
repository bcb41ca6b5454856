/** Draws robots, the loose things of the street, and the pieces of both, in one draw. */
@NullMarked
package shadeverse.view.robots;

import org.jspecify.annotations.NullMarked;
