/** Where everything that is not a building stands: on the streets, in the park and on the roofs. */
@NullMarked
package shadeverse.sim.city.props;

import org.jspecify.annotations.NullMarked;
