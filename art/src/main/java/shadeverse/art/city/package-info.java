/** Dresses the city's layout: facades, cornices, crowns and the land on the horizon. */
@NullMarked
package shadeverse.art.city;

import org.jspecify.annotations.NullMarked;
