/** What grows, in the park and elsewhere, and the park's lawn, walks and ornaments. */
@NullMarked
package shadeverse.art.props.park;

import org.jspecify.annotations.NullMarked;
