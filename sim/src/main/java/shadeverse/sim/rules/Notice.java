package shadeverse.sim.rules;

import org.jspecify.annotations.Nullable;

/**
 * Something that the rules want a player to see or hear.
 *
 * @param about where it belongs, if anywhere
 */
public record Notice(
        Kind kind,
        Player player,
        String text,
        double amount,
        @Nullable Entity about) {
    public enum Kind {
        /** Words across the picture. */
        BANNER,
        /** The text is the id of a scene of the dialogue. */
        SPEECH,
        /** The text names a sound and a flourish. */
        CUE,
        /** Points were scored, for the feat that the text names. */
        SCORE,
        /** The hero was moved, so no picture should blend across the jump. The amount is his heading. */
        TELEPORT,
        /** A rule failed, and the text says which and why. */
        FAULT
    }
}
