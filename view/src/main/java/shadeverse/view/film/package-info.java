/** A camera that is placed by hand, for trailers and photographs: an arm round a subject, and a lens. */
@NullMarked
package shadeverse.view.film;

import org.jspecify.annotations.NullMarked;
