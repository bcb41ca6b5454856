/**
 * Runs the real jar and a headless Chromium, and watches the page from outside. The tools and the browser tests share
 * it, so the game needs no hook for either.
 */
@NullMarked
package shadeverse.tools.browser;

import org.jspecify.annotations.NullMarked;
