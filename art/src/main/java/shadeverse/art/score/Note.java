package shadeverse.art.score;

import shadeverse.art.sound.Instrument;

/**
 * One note of a bar.
 *
 * @param step when it starts, in sixteenths of its bar
 * @param key its MIDI number, in which middle C is 60
 * @param lively it plays only while the hero is on the move
 */
public record Note(Instrument instrument, int step, int steps, int key, float gain, boolean lively) {
    public static final int STEPS_IN_BAR = 16;
    public static final int OCTAVE = 12;
    private static final String LETTERS = "C.D.EF.G.A.B";

    public static float hertz(int key) {
        return 440 * (float) Math.pow(2, (key - 69.0) / OCTAVE);
    }

    /** How many characters at the start of a word name a note, as in {@code F} or {@code Bb}. */
    static int nameLength(String word) {
        return word.startsWith("#", 1) || word.startsWith("b", 1) ? 2 : 1;
    }

    /** Semitones above C of the note that a word starts with. */
    static int named(String word) {
        int natural = LETTERS.indexOf(word.charAt(0));
        if (natural < 0) {
            throw new IllegalArgumentException(word + " does not start with a note");
        }
        return natural + (word.startsWith("#", 1) ? 1 : word.startsWith("b", 1) ? -1 : 0);
    }
}
