/**
 * The cape: two tails of simulated cloth that trail in the wind and spread into wings.
 * It is simulated relative to the hero, so no speed or frame rate can stretch it.
 */
@NullMarked
package shadeverse.art.hero.cape;

import org.jspecify.annotations.NullMarked;
