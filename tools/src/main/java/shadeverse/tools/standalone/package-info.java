/** {@code ./tool package}: a folder that runs the host with no Java installed. */
@NullMarked
package shadeverse.tools.standalone;

import org.jspecify.annotations.NullMarked;
