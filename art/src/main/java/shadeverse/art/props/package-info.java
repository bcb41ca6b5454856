/** Everything of the city that is not a building: the ground, and what stands on streets, lawns and roofs. */
@NullMarked
package shadeverse.art.props;

import org.jspecify.annotations.NullMarked;
