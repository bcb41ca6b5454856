/** The layout of what lies south of the city: Jungle Island, the farm, the pirate ship and the floor of the sea. */
@NullMarked
package shadeverse.sim.isles;

import org.jspecify.annotations.NullMarked;
