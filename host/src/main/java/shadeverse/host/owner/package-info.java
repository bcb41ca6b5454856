/** The owner's secret, the tickets and keys that come of it, and the command that signs him in or resets it. */
@NullMarked
package shadeverse.host.owner;

import org.jspecify.annotations.NullMarked;
