/**
 * All that moves by itself: traffic, flying cars, boats, crowds and animals. Each is a function of the seed and the
 * time, and none is ever stepped.
 */
@NullMarked
package shadeverse.sim.life;

import org.jspecify.annotations.NullMarked;
