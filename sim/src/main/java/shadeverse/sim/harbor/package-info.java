/**
 * The layout of Neon Harbor: islands between canals, stacked towers, signs, docks and landmarks.
 */
@NullMarked
package shadeverse.sim.harbor;

import org.jspecify.annotations.NullMarked;
