/** The music, as notes: three tunes, their harmony, and the themes that arrange them. */
@NullMarked
package shadeverse.art.score;

import org.jspecify.annotations.NullMarked;
