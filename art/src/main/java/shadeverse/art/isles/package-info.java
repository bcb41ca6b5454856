/** The looks of the islands, the pirate ship and the floor of the sea. */
@NullMarked
package shadeverse.art.isles;

import org.jspecify.annotations.NullMarked;
