/** The words that a trailer is written in, and the director that stages them. It is plain Java, with no page. */
@NullMarked
package shadeverse.game.film.script;

import org.jspecify.annotations.NullMarked;
