/** Measures a real host over loopback sockets, with bots for players. */
@NullMarked
package shadeverse.tools.together;

import org.jspecify.annotations.NullMarked;
