/** The island's floor: roads and their markings, pavements, the promenade and the quay. */
@NullMarked
package shadeverse.art.props.ground;

import org.jspecify.annotations.NullMarked;
