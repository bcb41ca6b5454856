/**
 * The binary messages of a hosted game: commands up, snapshots down. Each format is written once, as a walk that a
 * writer and a reader both make.
 */
@NullMarked
package shadeverse.net.wire;

import org.jspecify.annotations.NullMarked;
