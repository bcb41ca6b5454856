/** Cloud, rain and lightning as functions of the seed and the tick, so that every player sees the same sky. */
@NullMarked
package shadeverse.sim.weather;

import org.jspecify.annotations.NullMarked;
