/** Turns state into pictures. Nothing here reads a clock: time and the camera are arguments. */
@NullMarked
package shadeverse.view;

import org.jspecify.annotations.NullMarked;
