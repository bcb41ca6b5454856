/**
 * The look of the suspension bridge: its deck, towers, cables and lights.
 */
@NullMarked
package shadeverse.art.bridge;

import org.jspecify.annotations.NullMarked;
