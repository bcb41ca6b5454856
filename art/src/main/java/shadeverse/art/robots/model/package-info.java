/**
 * The recipes of robots and of the things that they break: rigid parts, each modelled round its own joint, facing north.
 */
@NullMarked
package shadeverse.art.robots.model;

import org.jspecify.annotations.NullMarked;
