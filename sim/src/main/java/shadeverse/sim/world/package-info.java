/** What movement may ask of its surroundings, and the boxes that answer. */
@NullMarked
package shadeverse.sim.world;

import org.jspecify.annotations.NullMarked;
