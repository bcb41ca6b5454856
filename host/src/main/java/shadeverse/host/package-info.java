/**
 * The command line of shade-verse.jar. Each command lives in a package of its own, and reports bad input by throwing a
 * Refusal.
 */
@NullMarked
package shadeverse.host;

import org.jspecify.annotations.NullMarked;
