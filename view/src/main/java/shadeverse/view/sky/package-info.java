/** The time of day, the light that it gives, and the sky. */
@NullMarked
package shadeverse.view.sky;

import org.jspecify.annotations.NullMarked;
