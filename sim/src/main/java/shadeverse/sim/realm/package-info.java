/** The whole map: the city, the regions round it, the land under them and the waves over it. */
@NullMarked
package shadeverse.sim.realm;

import org.jspecify.annotations.NullMarked;
