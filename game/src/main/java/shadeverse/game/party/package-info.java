/**
 * Playing together: the page's half of the conversations in docs/lobby.md, with no DOM and no clock.
 */
@NullMarked
package shadeverse.game.party;

import org.jspecify.annotations.NullMarked;
