/** The simulate command: it reads a script file and plays it in the shipped city, with no browser. */
@NullMarked
package shadeverse.host.simulate;

import org.jspecify.annotations.NullMarked;
