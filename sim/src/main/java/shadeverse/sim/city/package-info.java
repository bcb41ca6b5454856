/** The city as data, made from a seed. Collision, anchors and every renderer read this one layout. */
@NullMarked
package shadeverse.sim.city;

import org.jspecify.annotations.NullMarked;
