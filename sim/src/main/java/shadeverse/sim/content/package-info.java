/**
 * The game's data files, parsed once into immutable types.
 * Each value is explained where it is set, in the JSON.
 */
@NullMarked
package shadeverse.sim.content;

import org.jspecify.annotations.NullMarked;
