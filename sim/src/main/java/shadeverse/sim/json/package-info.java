/**
 * The one JSON reader: strict, typed and small enough for the browser.
 * Every complaint is one sentence that names the file, the line and the field.
 */
@NullMarked
package shadeverse.sim.json;

import org.jspecify.annotations.NullMarked;
