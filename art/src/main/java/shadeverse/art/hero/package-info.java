/**
 * What the heroes look like: the recipe for each body and the pattern printed on its suit.
 * Models stand on the origin and face north, so +x is the right hand and +z is the back.
 */
@NullMarked
package shadeverse.art.hero;

import org.jspecify.annotations.NullMarked;
