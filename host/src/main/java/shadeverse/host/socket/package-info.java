/**
 * One WebSocket from its handshake to its goodbye: who may open it, what it may say and how fast, and the relay to a
 * room that another host holds.
 */
@NullMarked
package shadeverse.host.socket;

import org.jspecify.annotations.NullMarked;
