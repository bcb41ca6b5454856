/** WebGL2 behind the Gpu interface. All GL state is set here, and nowhere else. */
@NullMarked
package shadeverse.web.gl;

import org.jspecify.annotations.NullMarked;
