/** Draws what moves on the islands. */
@NullMarked
package shadeverse.view.isles;

import org.jspecify.annotations.NullMarked;
