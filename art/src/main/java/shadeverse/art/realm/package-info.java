/** Joins the art of every region of the map. */
@NullMarked
package shadeverse.art.realm;

import org.jspecify.annotations.NullMarked;
