/**
 * Fire, sparks, bolts, webs and shields: all that glows in a fight. Each is a few records of twelve numbers, which the
 * vertex shader moves, and a cell of one painted sheet.
 */
@NullMarked
package shadeverse.view.effects;

import org.jspecify.annotations.NullMarked;
