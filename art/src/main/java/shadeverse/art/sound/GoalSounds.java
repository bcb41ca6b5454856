package shadeverse.art.sound;

import static shadeverse.art.sound.Foley.chime;

/** Races, orbs and beacons. Their notes are D minor's, so that they sit in the score. */
final class GoalSounds {
    private static final float D = 587.3f;
    private static final float F = 698.5f;
    private static final float F_SHARP = 740;
    private static final float A = 880;
    private static final float C = 1046.5f;

    private GoalSounds() {}

    static void ring(Tape tape) {
        Foley.whoosh(tape, 900, 3000, 1500, 0.03f, 0.25f);
        run(tape, 0.05f, 0.45f, A, 2 * D);
    }

    static void count(Tape tape) {
        tape.square(D).low(2200).shape(0.004f, 0.1f, 0.12f).add(1);
    }

    static void go(Tape tape) {
        tape.square(2 * D).low(3600).shape(0.004f, 0.25f, 0.4f).add(1);
        tape.square(A).low(3600).shape(0.004f, 0.25f, 0.4f).add(0.5f);
    }

    static void finish(Tape tape) {
        run(tape, 0.08f, 0.8f, D, A, 2 * D, 2 * A);
    }

    static void medal(Tape tape) {
        for (float note : new float[] {D / 2, A / 2, D, F_SHARP}) {
            tape.saw(note)
                    .low(note)
                    .sweep(4 * note, 0.06f)
                    .at(0.3f)
                    .shape(0.03f, 0.35f, 0.9f)
                    .add(0.3f);
        }
        run(tape, 0.1f, 1, D, F_SHARP, A, 2 * D, 2 * F_SHARP, 2 * A);
    }

    static void fail(Tape tape) {
        tape.square(A / 2).low(1300).shape(0.005f, 0.09f, 0.08f).add(1);
        tape.square(D / 2)
                .glide(0.47f * D, 0.4f)
                .low(1100)
                .at(0.15f)
                .shape(0.005f, 0.16f, 0.25f)
                .add(1);
    }

    static void orb(Tape tape) {
        tape.noise()
                .band(5000, 3)
                .sweep(10_000, 0.2f)
                .flutter(29, 0.7f)
                .swell(0.1f, 0.7f)
                .add(0.15f);
        run(tape, 0.055f, 0.9f, D, F, A, C, 2 * D, 2 * A);
    }

    /** A great lamp catching. */
    static void beacon(Tape tape) {
        Foley.thump(tape, 0, 49, 0.6f, 0.8f);
        Foley.whoosh(tape, 200, 1400, 2600, 0.3f, 1.2f);
        for (float note : new float[] {D / 4, A / 4, D / 2, F_SHARP / 2, A / 2}) {
            tape.saw(note)
                    .vibrato(5, 0.003f)
                    .low(300)
                    .sweep(2600, 0.5f)
                    .shape(0.4f, 0.5f, 1.5f)
                    .add(0.13f);
        }
    }

    static void unlock(Tape tape) {
        Foley.metal(tape, 0, 1400, 0.08f, 0.4f);
        run(tape, 0.11f, 0.9f, A / 2, D, F_SHARP, A, 2 * D);
    }

    static void alert(Tape tape) {
        run(tape, 0.12f, 0.25f, A, F, A, F);
    }

    static void style(Tape tape) {
        run(tape, 0.04f, 0.2f, C, 2 * D);
    }

    private static void run(Tape tape, float gap, float decay, float... notes) {
        for (int i = 0; i < notes.length; i++) {
            chime(tape, gap * i, notes[i], decay, 0.5f);
        }
    }
}
