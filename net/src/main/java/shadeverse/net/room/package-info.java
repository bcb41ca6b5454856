/**
 * The room that takes commands and steps a simulation, and the pace at which it does so.
 * Solo play runs one in the page.
 */
@NullMarked
package shadeverse.net.room;

import org.jspecify.annotations.NullMarked;
