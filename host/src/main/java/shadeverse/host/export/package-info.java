/** The export-site command, which writes the game as static files and touches nothing else in the folder. */
@NullMarked
package shadeverse.host.export;

import org.jspecify.annotations.NullMarked;
