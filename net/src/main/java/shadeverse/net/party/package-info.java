/** A room that several people play in: the host's end, which decides, and a guest's, which predicts and interpolates. */
@NullMarked
package shadeverse.net.party;

import org.jspecify.annotations.NullMarked;
