/** The command line of ./tool, and the folder in which the tools keep what they make. */
@NullMarked
package shadeverse.tools;

import org.jspecify.annotations.NullMarked;
