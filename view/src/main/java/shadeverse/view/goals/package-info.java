/** How the things that rules put in the world look. All of it is light, drawn by the effects program. */
@NullMarked
package shadeverse.view.goals;

import org.jspecify.annotations.NullMarked;
