/** The HUD of the rules: counters, banners, scores, prompts and a race's figures. goals.css decides how it looks. */
@NullMarked
package shadeverse.game.goals;

import org.jspecify.annotations.NullMarked;
