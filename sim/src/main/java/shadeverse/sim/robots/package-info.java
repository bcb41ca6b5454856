/** The robots: how they move, think, attack and come back. What a hero does to them is in {@code combat}. */
@NullMarked
package shadeverse.sim.robots;

import org.jspecify.annotations.NullMarked;
