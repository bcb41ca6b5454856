/** Recipes for what stands in a street: lamps, furniture, stalls, vehicles and people. */
@NullMarked
package shadeverse.art.props.street;

import org.jspecify.annotations.NullMarked;
