/** The bench command: what a frame of the game costs, beside a three.js page measured in the same run. */
@NullMarked
package shadeverse.tools.bench;

import org.jspecify.annotations.NullMarked;
