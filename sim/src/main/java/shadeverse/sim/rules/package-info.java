/** The rule engine: when an event happens, if a condition holds, do something. See docs/rules.md. */
@NullMarked
package shadeverse.sim.rules;

import org.jspecify.annotations.NullMarked;
