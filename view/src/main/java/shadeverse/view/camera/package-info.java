/** Where the picture is taken from, and how the camera follows a hero. */
@NullMarked
package shadeverse.view.camera;

import org.jspecify.annotations.NullMarked;
