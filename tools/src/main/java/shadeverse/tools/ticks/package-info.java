/** The JMH benchmark of a tick of the rules. */
@NullMarked
package shadeverse.tools.ticks;

import org.jspecify.annotations.NullMarked;
