/**
 * The rooms that are open on this host: who sits in them, their ticks, and the saving of what is earned.
 * They know a socket only as a {@link shadeverse.host.rooms.Line}.
 */
@NullMarked
package shadeverse.host.rooms;

import org.jspecify.annotations.NullMarked;
