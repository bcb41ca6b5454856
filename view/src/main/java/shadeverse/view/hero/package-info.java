/**
 * Heroes in the picture: {@link shadeverse.view.hero.HeroFigure} follows one through the frames, with his line and
 * dust, and {@link shadeverse.view.hero.HeroPass} draws them all on the screen at its full resolution.
 */
@NullMarked
package shadeverse.view.hero;

import org.jspecify.annotations.NullMarked;
