/**
 * Where each rigid part of a robot is: poses for all that it does, planted feet, and the flight of its pieces.
 */
@NullMarked
package shadeverse.art.robots.motion;

import org.jspecify.annotations.NullMarked;
