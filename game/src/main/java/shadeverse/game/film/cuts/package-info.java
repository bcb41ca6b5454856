/** The trailers. Players read these files: the page shows each shot's source while it plays. */
@NullMarked
package shadeverse.game.film.cuts;

import org.jspecify.annotations.NullMarked;
