/** Recipes for what stands on a roof: tanks and machinery, signs, and the things that tenants carry up. */
@NullMarked
package shadeverse.art.props.roof;

import org.jspecify.annotations.NullMarked;
