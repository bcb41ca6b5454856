/** Decides who says what, and when, from the shots that it is shown. It knows nothing of audio or of the page. */
@NullMarked
package shadeverse.view.talk;

import org.jspecify.annotations.NullMarked;
