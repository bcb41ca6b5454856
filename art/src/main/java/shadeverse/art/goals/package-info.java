/** The models of what rules put in the world. They are puppets, so that a rule may move, show or swap them. */
@NullMarked
package shadeverse.art.goals;

import org.jspecify.annotations.NullMarked;
