/** Chooses how much to draw: a first guess from the GPU's name, then corrections from the time that frames take. */
@NullMarked
package shadeverse.view.tier;

import org.jspecify.annotations.NullMarked;
