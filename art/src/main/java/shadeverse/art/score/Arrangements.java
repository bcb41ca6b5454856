package shadeverse.art.score;

import static shadeverse.art.sound.Instrument.BELLS;
import static shadeverse.art.sound.Instrument.BOWS;
import static shadeverse.art.sound.Instrument.CHOIR;
import static shadeverse.art.sound.Instrument.FLUTE;
import static shadeverse.art.sound.Instrument.HARP;
import static shadeverse.art.sound.Instrument.HAT;
import static shadeverse.art.sound.Instrument.HORN;
import static shadeverse.art.sound.Instrument.KEYS;
import static shadeverse.art.sound.Instrument.KICK;
import static shadeverse.art.sound.Instrument.RIM;
import static shadeverse.art.sound.Instrument.SHAKER;
import static shadeverse.art.sound.Instrument.SNARE;
import static shadeverse.art.sound.Instrument.STRINGS;
import static shadeverse.art.sound.Instrument.TAIKO;

import java.util.List;

/** Who plays what in each theme. The horn is Shadow's, the flute and bells are Ghost's, and the choir is the Captain's. */
final class Arrangements {
    private static final int D3 = 50;
    private static final int G3 = 55;
    private static final int C4 = 60;
    private static final int F4 = 65;
    private static final String HELD = "x---------------";

    private Arrangements() {}

    static List<Passage> title() {
        return List.of(
                broad(Tune.SHADOW).melody(HORN, -1, -5),
                broad(Tune.GHOST).melody(FLUTE, 0, -8),
                broad(Tune.SHADOW_SOARS)
                        .melody(HORN, -1, -5)
                        .melody(FLUTE, 0, -11)
                        .crash(-14)
                        .drum(TAIKO, -7, "x.............o."));
    }

    static List<Passage> explore() {
        return List.of(
                swinging(flowing(Tune.SHADOW).melody(HORN, -1, -5)),
                swinging(flowing(Tune.SHADOW_SOARS).melody(HORN, -1, -5).melody(FLUTE, 0, -11)),
                strolling(comping(Tune.ROOFTOPS).melody(BELLS, 0, -11)),
                swinging(comping(Tune.GHOST).melody(FLUTE, 0, -8)),
                strolling(flowing(Tune.ROOFTOPS)),
                swinging(flowing(Tune.SHADOW).melody(HORN, -1, -5).melody(Tune.DESCANT, FLUTE, 0, -12)),
                strolling(comping(Tune.SHADOW_SOARS)),
                strolling(flowing(Tune.GHOST).melody(KEYS, 0, -7).melody(BELLS, 0, -15)),
                strolling(comping(Tune.SHADOW).melody(HARP, 0, -7)));
    }

    static List<Passage> night() {
        return List.of(
                nocturne(new Passage(Tune.GHOST).melody(BELLS, 0, -10)),
                nocturne(new Passage(Tune.ROOFTOPS).melody(FLUTE, -1, -11)),
                nocturne(new Passage(Tune.SHADOW).melody(KEYS, 0, -9)),
                nocturne(new Passage(Tune.SHADOW_SOARS)));
    }

    static List<Passage> menace() {
        return List.of(
                looming().melody(BELLS, 1, -14),
                looming().melody(HORN, -1, -8).chords(BOWS, D3, -15, "0.0.0.0.0.0.1.0."));
    }

    static List<Passage> fight() {
        return List.of(
                driving(Tune.BRAWL).melody(HORN, -1, -4),
                driving(Tune.BRAWL).chords(HORN, G3, -11, "x-.x-.x-........").chords(HARP, F4, -13, "0.2.1.3.0.2.4.3."),
                driving(Tune.SHADOW_SOARS)
                        .melody(HORN, -1, -5)
                        .melody(FLUTE, 0, -10)
                        .chords(STRINGS, G3, -15, HELD));
    }

    static List<Passage> boss() {
        return List.of(
                towering(Tune.CAPTAIN).melody(HORN, 0, -8).melody(HORN, -1, -7),
                towering(Tune.BRAWL).melody(HORN, -1, -4).melody(BELLS, 0, -12),
                towering(Tune.CAPTAIN).melody(HORN, -1, -5).melody(STRINGS, 1, -8),
                towering(Tune.SHADOW_SOARS).melody(HORN, -1, -5).melody(STRINGS, 0, -10));
    }

    static List<Passage> victory() {
        return List.of(broad(Tune.FANFARE)
                .melody(HORN, -1, -4)
                .melody(BELLS, 0, -10)
                .chords(CHOIR, C4, -13, HELD)
                .crash(-11)
                .drum(TAIKO, -6, "x.....o.x...oooox...............x.....o.x...o.o.x..............."));
    }

    private static Passage broad(Tune tune) {
        return new Passage(tune)
                .chords(STRINGS, G3, -14, HELD)
                .chords(HARP, G3, -13, "0.1.2.3.4.3.2.1.")
                .bass(-8, HELD);
    }

    private static Passage flowing(Tune tune) {
        return new Passage(tune)
                .chords(STRINGS, G3, -17, HELD)
                .chords(HARP, C4, -14, "0..2..4.1..3..2.")
                .bass(-7, "x-----x-....x-1.");
    }

    private static Passage comping(Tune tune) {
        return new Passage(tune).chords(KEYS, G3, -14, "x-----x-..o-....").bass(-7, "x--...x-x--...1.");
    }

    private static Passage swinging(Passage passage) {
        return passage.onTheMove()
                .crash(-16)
                .drum(KICK, -5, "x.....x...x.....")
                .drum(SNARE, -9, "....x.......x......ox.......x..o")
                .drum(HAT, -18, "x.o.x.o.x.o.x.oo")
                .fill(TAIKO, -8, "..........o.x.xx");
    }

    private static Passage strolling(Passage passage) {
        return passage.onTheMove()
                .drum(KICK, -7, "x.........x.....")
                .drum(RIM, -15, "....x..o....x...")
                .drum(SHAKER, -20, "o.x.o.x.o.x.o.xo");
    }

    private static Passage nocturne(Passage passage) {
        return passage.chords(STRINGS, D3, -19, HELD)
                .chords(KEYS, G3, -15, "0---2---1-3-----")
                .bass(-10, "x---------x-----")
                .onTheMove()
                .drum(KICK, -8, "x......o..x.....")
                .drum(RIM, -15, "....x.......x...")
                .drum(SHAKER, -21, "xoo.xoo.xoo.xoxo");
    }

    private static Passage looming() {
        return new Passage(Tune.CAPTAIN)
                .chords(CHOIR, D3, -15, HELD)
                .bass(-7, HELD)
                .drum(TAIKO, -6, "x.o.............");
    }

    private static Passage driving(Tune tune) {
        return new Passage(tune)
                .crash(-11)
                .chords(BOWS, G3, -11, "0.01.02.0.01.321")
                .bass(-5, "x.xx.x1.x.xx.x1.")
                .drum(KICK, -4, "x..x..x...x.....")
                .drum(SNARE, -6, "....x..o....x...")
                .drum(HAT, -16, "x.xox.x.x.xox.xo")
                .fill(TAIKO, -5, "........x.xox.xx");
    }

    private static Passage towering(Tune tune) {
        return new Passage(tune)
                .crash(-11)
                .chords(CHOIR, G3, -13, HELD)
                .chords(BOWS, D3, -12, "0020103000201321")
                .bass(-7, "x-.x-.x-x-.x-.x.")
                .drum(TAIKO, -7, "x..o..x.x..o..xo")
                .drum(KICK, -5, "x.......x.x.....")
                .drum(SNARE, -7, "....x.......x...")
                .fill(SNARE, -9, "........oooo.xxx");
    }
}
