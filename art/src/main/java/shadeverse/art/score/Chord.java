package shadeverse.art.score;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A chord symbol such as {@code Dm7} or {@code G/F}, as semitones above C. */
record Chord(int bass, List<Integer> tones) {
    static Chord of(String symbol) {
        int slash = symbol.indexOf('/');
        int root = Note.named(symbol);
        String quality = symbol.substring(Note.nameLength(symbol), slash < 0 ? symbol.length() : slash);
        List<Integer> intervals = switch (quality) {
            case "" -> List.of(0, 4, 7);
            case "m" -> List.of(0, 3, 7);
            case "m7" -> List.of(0, 3, 7, 10);
            case "maj7" -> List.of(0, 4, 7, 11);
            case "add9" -> List.of(0, 2, 4, 7);
            case "sus" -> List.of(0, 5, 7);
            default -> throw new IllegalArgumentException(symbol + " is not a known chord");
        };
        List<Integer> tones = new ArrayList<>();
        for (int interval : intervals) {
            tones.add(root + interval);
        }
        return new Chord(slash < 0 ? root : Note.named(symbol.substring(slash + 1)), tones);
    }

    /** Its notes in the octave above a key, lowest first. From chord to chord, each voice then moves as little as it can. */
    List<Integer> voicedFrom(int lowest) {
        List<Integer> keys = new ArrayList<>();
        for (int tone : tones) {
            keys.add(above(lowest, tone));
        }
        Collections.sort(keys);
        return keys;
    }

    static int above(int lowest, int tone) {
        return lowest + Math.floorMod(tone - lowest, Note.OCTAVE);
    }
}
