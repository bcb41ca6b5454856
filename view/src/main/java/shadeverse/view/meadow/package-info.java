/** Blades of grass and falling petals, which are made afresh each frame from their numbers alone. */
@NullMarked
package shadeverse.view.meadow;

import org.jspecify.annotations.NullMarked;
