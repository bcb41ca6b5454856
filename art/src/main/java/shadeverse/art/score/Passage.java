package shadeverse.art.score;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import shadeverse.art.sound.Instrument;

/**
 * A tune's bars, arranged part by part. Levels are decibels against {@link Instrument#DECIBELS}.
 *
 * <p>A pattern has a character for each sixteenth, and repeats. {@code x} plays, {@code o} plays softly, {@code -} holds
 * and {@code .} rests. A digit picks a note of the chord, counting up from 0 into the next octaves.
 */
public final class Passage {
    private static final float SOFTLY = 0.45f;

    /** Notes off the beat give way a little, as a player's would. */
    private static final float OFF_BEAT = 0.82f;

    private static final int LOWEST_BASS = 33;
    private static final int DRUM_KEY = 60;
    private static final int HALF_BAR = Note.STEPS_IN_BAR / 2;

    private final Tune tune;

    /** One for each half of a bar. */
    private final List<Chord> chords = new ArrayList<>();

    private final List<List<Note>> bars = new ArrayList<>();
    private boolean lively;

    private interface Fingering {
        List<Integer> keys(Chord chord, int digit);
    }

    Passage(Tune tune) {
        this.tune = tune;
        for (StringTokenizer words = new StringTokenizer(tune.chords()); words.hasMoreTokens(); ) {
            String bar = words.nextToken();
            int comma = bar.indexOf(',');
            chords.add(Chord.of(comma < 0 ? bar : bar.substring(0, comma)));
            chords.add(Chord.of(bar.substring(comma + 1)));
            bars.add(new ArrayList<>());
        }
    }

    /** Each bar's notes, earliest first. */
    public List<List<Note>> bars() {
        return bars;
    }

    Passage melody(Instrument instrument, int octaves, float decibels) {
        return melody(tune, instrument, octaves, decibels);
    }

    Passage melody(Tune line, Instrument instrument, int octaves, float decibels) {
        int step = 0;
        for (StringTokenizer words = new StringTokenizer(line.melody()); words.hasMoreTokens(); ) {
            String word = words.nextToken();
            int colon = word.indexOf(':');
            int steps = Integer.parseInt(word.substring(colon + 1));
            if (word.charAt(0) != 'r') {
                int octave = word.charAt(colon - 1) - '0' + 1 + octaves;
                add(instrument, step, steps, Note.named(word) + Note.OCTAVE * octave, gain(decibels));
            }
            step += steps;
        }
        if (step != bars.size() * Note.STEPS_IN_BAR) {
            throw new IllegalArgumentException("a melody does not fill its bars: " + line.melody());
        }
        return this;
    }

    /** Plays the chords, or notes out of them, from a key upward. A held chord is struck again if it changes. */
    Passage chords(Instrument instrument, int lowest, float decibels, String pattern) {
        return play(instrument, decibels, pattern, (chord, digit) -> {
            List<Integer> keys = chord.voicedFrom(lowest);
            return digit < 0 ? keys : List.of(keys.get(digit % keys.size()) + Note.OCTAVE * (digit / keys.size()));
        });
    }

    /** Here a digit is a number of octaves above the bass note. */
    Passage bass(float decibels, String pattern) {
        return play(
                Instrument.BASS,
                decibels,
                pattern,
                (chord, digit) -> List.of(Chord.above(LOWEST_BASS, chord.bass()) + Note.OCTAVE * Math.max(0, digit)));
    }

    Passage drum(Instrument drum, float decibels, String pattern) {
        return play(drum, decibels, pattern, (chord, digit) -> List.of(DRUM_KEY));
    }

    /** Plays a pattern in the last bar alone. */
    Passage fill(Instrument drum, float decibels, String pattern) {
        return drum(drum, decibels, ".".repeat((bars.size() - 1) * Note.STEPS_IN_BAR) + pattern);
    }

    /** Opens on a cymbal. */
    Passage crash(float decibels) {
        add(Instrument.CYMBAL, 0, 1, DRUM_KEY, gain(decibels));
        return this;
    }

    /** The parts that follow play only while the hero is on the move. */
    Passage onTheMove() {
        lively = true;
        return this;
    }

    private Passage play(Instrument instrument, float decibels, String pattern, Fingering fingering) {
        int end = bars.size() * Note.STEPS_IN_BAR;
        for (int step = 0; step < end; step++) {
            char mark = pattern.charAt(step % pattern.length());
            if (mark == '.' || (mark == '-' && !changesAt(step))) {
                continue;
            }
            int steps = 1;
            while (step + steps < end
                    && pattern.charAt((step + steps) % pattern.length()) == '-'
                    && !changesAt(step + steps)) {
                steps++;
            }
            float gain = gain(decibels) * (mark == 'o' ? SOFTLY : 1) * (step % 4 == 0 ? 1 : OFF_BEAT);
            for (int key : fingering.keys(chords.get(step / HALF_BAR), Character.digit(mark, 10))) {
                add(instrument, step, steps, key, gain);
            }
        }
        return this;
    }

    private boolean changesAt(int step) {
        return step > 0 && step % HALF_BAR == 0 && !chords.get(step / HALF_BAR).equals(chords.get(step / HALF_BAR - 1));
    }

    private void add(Instrument instrument, int step, int steps, int key, float gain) {
        List<Note> bar = bars.get(step / Note.STEPS_IN_BAR);
        int inBar = step % Note.STEPS_IN_BAR;
        int place = bar.size();
        while (place > 0 && bar.get(place - 1).step() > inBar) {
            place--;
        }
        bar.add(place, new Note(instrument, inBar, steps, key, gain, lively));
    }

    private static float gain(float decibels) {
        return (float) Math.pow(10, decibels / 20);
    }
}
