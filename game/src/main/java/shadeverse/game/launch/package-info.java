/**
 * What the page is launched with: the URL and the downloaded pack.
 * Neither changes afterwards.
 */
@NullMarked
package shadeverse.game.launch;

import org.jspecify.annotations.NullMarked;
