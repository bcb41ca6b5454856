/** Texts that outlast the page, and files that come from the player. */
@NullMarked
package shadeverse.web.storage;

import org.jspecify.annotations.NullMarked;
