/** The passes between the drawn world and the screen: ink, smoothing, glow and the scale up. */
@NullMarked
package shadeverse.view.post;

import org.jspecify.annotations.NullMarked;
