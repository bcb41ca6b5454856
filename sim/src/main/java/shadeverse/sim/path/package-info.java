/** Where robots can go: three occupancy maps over one grid, and the search for a way across them. */
@NullMarked
package shadeverse.sim.path;

import org.jspecify.annotations.NullMarked;
