/** The shape of the park's lake, its beach and its footbridge, which collision and the picture share. */
@NullMarked
package shadeverse.sim.city.park;

import org.jspecify.annotations.NullMarked;
