package shadeverse.art.sound;

/** The few things that most effects are made of. */
final class Foley {
    /** The overtones of a struck plate, and those of a wooden bar. */
    private static final float[] PLATE = {1, 1.59f, 2.14f, 2.92f, 3.6f, 4.83f, 6.41f};

    private static final float[] BAR = {1, 2.76f, 5.4f};

    private Foley() {}

    /** The body of a blow: a low note that drops an octave and a half at once. */
    static void thump(Tape tape, float at, float hertz, float decay, float gain) {
        tape.sine(3 * hertz).glide(hertz, 0.014f).at(at).struck(decay).add(gain);
    }

    /** Its edge. */
    static void crack(Tape tape, float at, float hertz, float decay, float gain) {
        tape.noise().band(hertz, 0.8f).at(at).struck(decay).add(gain);
    }

    static void metal(Tape tape, float at, float hertz, float decay, float gain) {
        ring(tape, PLATE, at, hertz, decay, gain);
    }

    static void wood(Tape tape, float at, float hertz, float gain) {
        ring(tape, BAR, at, hertz, 0.09f, gain);
        crack(tape, at, 4 * hertz, 0.03f, gain);
    }

    /** Something passing through the air: it rises to a peak of loudness and pitch, and falls away. */
    static void whoosh(Tape tape, float from, float peak, float to, float rise, float fall) {
        tape.rush()
                .band(from, 1.8f)
                .sweep(peak, rise / 2)
                .swell(rise, 0.4f * fall)
                .add(0.6f);
        tape.rush()
                .band(peak, 1.8f)
                .sweep(to, fall / 3)
                .at(0.6f * rise)
                .swell(0.4f * rise, fall)
                .add(0.6f);
        tape.rush().low(from).swell(rise, fall).add(0.4f);
    }

    /** Grit, which thins out over its time. */
    static void grit(Tape tape, float at, float seconds, int grains, float hertz, float gain) {
        for (int i = 0; i < grains; i++) {
            float late = tape.any(0, 1);
            tape.noise()
                    .band(hertz * tape.any(0.5f, 1.8f), 3)
                    .at(at + seconds * late * late)
                    .struck(tape.any(0.006f, 0.03f))
                    .add(gain * tape.any(0.3f, 1) * (1 - 0.75f * late));
        }
    }

    /** Small parts falling to the street. */
    static void scrap(Tape tape, float at, float seconds, int pieces, float gain) {
        for (int i = 0; i < pieces; i++) {
            float late = tape.any(0, 1);
            ring(tape, BAR, at + seconds * late, tape.any(700, 2300), tape.any(0.05f, 0.2f), gain * (1 - 0.7f * late));
        }
    }

    /** A bubble rings, and its note rises as it nears the surface. */
    static void bubbles(Tape tape, float at, float seconds, int count, float hertz, float gain) {
        for (int i = 0; i < count; i++) {
            float note = hertz * tape.any(0.5f, 2);
            float life = 55 / note;
            tape.sine(note)
                    .glide(2.4f * note, life)
                    .at(at + seconds * tape.any(0, 1))
                    .swell(0.002f, life)
                    .add(gain * tape.any(0.3f, 1));
        }
    }

    /** A crack, a ball of noise that darkens as it grows, and the ground's answer. */
    static void blast(Tape tape, float hertz, float seconds) {
        crack(tape, 0, 2600, 0.07f, 1.2f);
        tape.noise().low(5000).sweep(4 * hertz, seconds / 14).struck(seconds).add(1.6f);
        tape.noise().low(3 * hertz).flutter(17, 0.5f).swell(0.04f, seconds).add(4);
        thump(tape, 0, hertz, 0.6f * seconds, 1);
    }

    static void flap(Tape tape, float at, float gain) {
        tape.noise().band(420, 0.9f).at(at).swell(0.012f, 0.1f).add(1.6f * gain);
        tape.noise().band(2100, 0.9f).at(at).swell(0.008f, 0.05f).add(0.5f * gain);
    }

    static void sparks(Tape tape, float at, float seconds, int count, float gain) {
        for (int i = 0; i < count; i++) {
            float pitch = tape.any(70, 240);
            tape.saw(pitch)
                    .glide(0.5f * pitch, 0.04f)
                    .high(tape.any(900, 3500))
                    .at(at + seconds * tape.any(0, 1))
                    .shape(0.001f, tape.any(0.005f, 0.04f), 0.02f)
                    .add(gain * tape.any(0.4f, 1));
        }
    }

    static void chime(Tape tape, float at, float hertz, float decay, float gain) {
        tape.sine(hertz).bent(3.5f, 0.12f, decay / 8).at(at).struck(decay).add(gain);
    }

    private static void ring(Tape tape, float[] overtones, float at, float hertz, float decay, float gain) {
        for (int i = 0; i < overtones.length && hertz * overtones[i] < 0.42f * tape.hertz; i++) {
            tape.sine(hertz * overtones[i] * tape.any(0.97f, 1.03f))
                    .at(at)
                    .struck(decay / (1 + 0.3f * i))
                    .add(gain * tape.any(0.6f, 1) / (1 + 0.35f * i));
        }
    }
}
