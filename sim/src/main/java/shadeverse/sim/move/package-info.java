/**
 * How a hero moves: one class for each verb, and the forgiveness between them.
 * Start at Movement, which lists the steps of a tick in order.
 */
@NullMarked
package shadeverse.sim.move;

import org.jspecify.annotations.NullMarked;
