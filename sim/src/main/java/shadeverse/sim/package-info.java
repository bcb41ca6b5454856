/**
 * The rules of the game, in metres and ticks. They are deterministic, and run unchanged on the JVM and in the browser.
 */
@NullMarked
package shadeverse.sim;

import org.jspecify.annotations.NullMarked;
