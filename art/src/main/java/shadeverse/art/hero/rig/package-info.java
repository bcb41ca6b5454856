/**
 * The skeleton that every hero shares, and the poses that it can take.
 * A pose is a list of numbers that can be mixed; the skeleton turns it into bone matrices.
 */
@NullMarked
package shadeverse.art.hero.rig;

import org.jspecify.annotations.NullMarked;
