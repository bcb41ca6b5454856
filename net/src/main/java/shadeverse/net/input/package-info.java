/**
 * From timestamped presses to one command a tick.
 * Every device and every script goes through here, so a tap and a hold mean one thing.
 */
@NullMarked
package shadeverse.net.input;

import org.jspecify.annotations.NullMarked;
