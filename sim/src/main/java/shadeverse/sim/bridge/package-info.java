/**
 * The suspension bridge between the two cities: its measures, its solids and the points that take a web.
 */
@NullMarked
package shadeverse.sim.bridge;

import org.jspecify.annotations.NullMarked;
