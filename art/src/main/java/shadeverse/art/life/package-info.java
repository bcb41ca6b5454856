/** The looks of all that moves by itself: flying cars, boats and animals, and the cast that lists them with the rest. */
@NullMarked
package shadeverse.art.life;

import org.jspecify.annotations.NullMarked;
