package shadeverse.art.score;

/**
 * The melodies, with their chords. A note is its name and octave, a colon, and its length in sixteenths; {@code r} rests.
 * Each word of the chords is a bar, and a comma splits one in half.
 */
record Tune(String chords, String melody) {
    /** It dips and climbs, as a swing does. The major chord in its sixth bar is the sun coming out. */
    static final Tune SHADOW = new Tune("Dm7 Bbmaj7 F C/E Dm7 G Bb C", """
            D5:6 A4:2 D5:2 E5:2 F5:2 A5:2   A5:6 G5:2 F5:4 D5:4   C5:6 A4:2 C5:2 F5:2 G5:2 A5:2   G5:10 r:2 F5:2 E5:2
            D5:6 A4:2 D5:2 E5:2 F5:2 A5:2   B5:6 A5:2 G5:4 D5:4   F5:4 G5:2 A5:4 Bb5:2 A5:2 F5:2   G5:6 E5:2 C5:8""");

    /** The same, going on to its peak. */
    static final Tune SHADOW_SOARS = new Tune("Dm7 Bbmaj7 F C/E Gm7 Dm/F Bb Asus,A", """
            D5:6 A4:2 D5:2 E5:2 F5:2 A5:2   A5:6 G5:2 F5:4 D5:4   C5:6 A4:2 C5:2 F5:2 G5:2 A5:2   C6:8 G5:4 A5:4
            Bb5:6 A5:2 G5:4 Bb5:4   A5:6 F5:2 D5:4 A5:4   D6:6 C6:2 Bb5:4 F5:2 G5:2   A5:14 r:2""");

    /** It starts where his ends, falls, and comes in off the beat. */
    static final Tune GHOST = new Tune("Fmaj7 G/F Em7 Am7 Bbmaj7 C Gm7 Asus,A", """
            r:2 C6:2 A5:2 E5:2 F5:3 G5:3 A5:2   B5:6 G5:2 D5:8   r:2 B5:2 G5:2 D5:2 E5:3 G5:3 B5:2   A5:6 E5:2 C5:8
            r:2 D5:2 F5:2 A5:2 D6:3 C6:3 Bb5:2   C6:4 G5:4 E5:3 F5:3 G5:2   Bb5:3 A5:3 G5:2 F5:3 E5:3 D5:2   E5:8 C#5:8""");

    /** Her line in long notes, to be played over {@link #SHADOW}. */
    static final Tune DESCANT = new Tune(SHADOW.chords, """
            r:8 A5:4 C6:4   D6:12 Bb5:4   A5:8 C6:8   E6:6 D6:2 C6:8   r:8 A5:4 C6:4   D6:8 B5:8   D6:8 F6:8   E6:16""");

    /** A march that keeps stepping into the wrong minor key. */
    static final Tune CAPTAIN = new Tune("Dm Bbm Dm Fm Gm Eb Bbm A", """
            D4:6 D4:2 F4:4 E4:2 D4:2   Db4:12 Bb3:4   D4:6 D4:2 F4:4 G4:2 A4:2   Ab4:12 F4:4
            G4:6 G4:2 Bb4:4 A4:2 G4:2   Eb5:6 D5:2 Bb4:4 G4:4   F4:4 Bb4:4 Db5:4 C5:2 Bb4:2   A4:8 E4:4 C#4:4""");

    /** Shadow's first bar, clipped into punches. */
    static final Tune BRAWL = new Tune("Dm Dm Bb C Dm F Eb A", """
            D5:3 A4:3 D5:2 r:2 E5:2 F5:2 A5:2   G5:3 F5:3 D5:2 r:8   D5:3 Bb4:3 D5:2 r:2 F5:2 G5:2 Bb5:2   A5:3 G5:3 E5:2 r:4 C5:2 E5:2
            D5:3 A4:3 D5:2 r:2 E5:2 F5:2 A5:2   C6:3 A5:3 F5:2 r:8   G5:3 Eb5:3 G5:2 Bb5:3 G5:3 Bb5:2   A5:8 C#5:2 E5:2 G5:2 E5:2""");

    /** Shadow's first bar, in the major at last. */
    static final Tune FANFARE = new Tune("Bb,C D G/D D", """
            D5:3 Bb4:1 D5:2 F5:2 E5:3 C5:1 E5:2 G5:2   A5:6 A4:2 D5:2 E5:2 F#5:2 A5:2   B5:6 A5:2 G5:4 B5:4   A5:16""");

    /** Room to breathe between the tunes. */
    static final Tune ROOFTOPS = new Tune("Bbmaj7 Cadd9 Am7 Dm7 Gm7 Am7 Bbmaj7 Csus,C", """
            r:8 F5:2 A5:6   G5:8 r:8   r:8 E5:2 G5:6   F5:8 r:8   r:8 D5:2 F5:6   E5:4 G5:4 C6:8   A5:12 F5:4   G5:16""");
}
