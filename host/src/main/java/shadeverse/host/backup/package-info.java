/** The backup and restore commands. */
@NullMarked
package shadeverse.host.backup;

import org.jspecify.annotations.NullMarked;
