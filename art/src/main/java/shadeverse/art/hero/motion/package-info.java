/**
 * Procedural animation: reads a hero's state, picks a move and blends into it from wherever the body is.
 * It only watches the simulation, and never changes physics or hit boxes.
 */
@NullMarked
package shadeverse.art.hero.motion;

import org.jspecify.annotations.NullMarked;
