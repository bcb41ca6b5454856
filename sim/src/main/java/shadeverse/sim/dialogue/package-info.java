/** What the characters can say, and when it fits. It is content only: nothing in the rules depends on it. */
@NullMarked
package shadeverse.sim.dialogue;

import org.jspecify.annotations.NullMarked;
