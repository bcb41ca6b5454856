/** What heroes do to robots and to the street, and the order of a fight's tick. */
@NullMarked
package shadeverse.sim.combat;

import org.jspecify.annotations.NullMarked;
