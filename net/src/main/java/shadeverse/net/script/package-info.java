/**
 * Playing the game with no browser: from a script, or from seeded random input.
 * It serves tuning, tests and bug reports.
 */
@NullMarked
package shadeverse.net.script;

import org.jspecify.annotations.NullMarked;
