/** Cloud textures. They hold shape and not light, so that any sun can light them. */
@NullMarked
package shadeverse.art.sky;

import org.jspecify.annotations.NullMarked;
