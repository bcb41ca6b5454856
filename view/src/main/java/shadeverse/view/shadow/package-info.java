/** The sun's cast shadows. */
@NullMarked
package shadeverse.view.shadow;

import org.jspecify.annotations.NullMarked;
