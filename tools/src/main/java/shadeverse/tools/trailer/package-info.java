/** Exports a trailer as a video, frame by frame, or as a contact sheet of its shots. */
@NullMarked
package shadeverse.tools.trailer;

import org.jspecify.annotations.NullMarked;
