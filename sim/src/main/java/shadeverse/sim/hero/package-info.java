/**
 * A hero as data: the state that movement advances and the command that drives it.
 * Animation, the camera and the network read these types and none of the rules.
 */
@NullMarked
package shadeverse.sim.hero;

import org.jspecify.annotations.NullMarked;
