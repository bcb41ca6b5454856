/** The graphics device as the renderer sees it: programs, buffers, textures and targets. It knows no game. */
@NullMarked
package shadeverse.gfx;

import org.jspecify.annotations.NullMarked;
