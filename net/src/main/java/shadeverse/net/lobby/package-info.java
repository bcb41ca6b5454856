/**
 * The text messages between a page and its host: a {@link shadeverse.net.lobby.Request} goes up and a
 * {@link shadeverse.net.lobby.Reply} comes down. docs/lobby.md tells the conversations.
 */
@NullMarked
package shadeverse.net.lobby;

import org.jspecify.annotations.NullMarked;
