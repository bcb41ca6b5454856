/** Shows a trailer in the page: live from the title, or frame by frame for an export. */
@NullMarked
package shadeverse.game.film.page;

import org.jspecify.annotations.NullMarked;
