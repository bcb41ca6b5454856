/**
 * What happened during a tick, reported for animation, sound, particles and shake.
 * The rules write events and never read them.
 */
@NullMarked
package shadeverse.sim.event;

import org.jspecify.annotations.NullMarked;
