/** Draws what moves by itself into the surface buffers: it finds who is in sight, and the vertex shader does the rest. */
@NullMarked
package shadeverse.view.life;

import org.jspecify.annotations.NullMarked;
