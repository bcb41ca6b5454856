package shadeverse.art.sound;

/** The band. A pitched instrument is recorded once for each octave that the score uses. */
public enum Instrument {
    STRINGS(4, 0.7f, 0, 0.5f),
    CHOIR(4, 0.8f, 0, 0.7f),
    /** Strings played with short strokes of the bow. */
    BOWS(0.35f, 0.12f, -0.4f, 0.3f),
    HORN(2.6f, 0.25f, 0.15f, 0.45f),
    FLUTE(2.4f, 0.2f, -0.12f, 0.5f),
    KEYS(2.2f, 0.45f, -0.3f, 0.35f),
    HARP(1.1f, 0.7f, 0.45f, 0.4f),
    BELLS(1.8f, 1.4f, 0.25f, 0.65f),
    BASS(3.8f, 0.1f, 0, 0),
    KICK(0.3f, 0, 0, 0.03f),
    SNARE(0.3f, 0, 0.05f, 0.3f),
    RIM(0.12f, 0, -0.2f, 0.4f),
    HAT(0.1f, 0, 0.35f, 0.1f),
    SHAKER(0.14f, 0, -0.5f, 0.15f),
    TAIKO(0.8f, 0, -0.15f, 0.45f),
    CYMBAL(2, 0, 0.3f, 0.3f);

    /** Every instrument is recorded this loud, so that a part's decibels alone set the balance. */
    public static final float DECIBELS = -20;

    /** How long a note takes to die once it is let go. A drum has 0, and rings to its end. */
    public final float release;

    public final float pan;
    public final float echo;
    private final float seconds;

    Instrument(float seconds, float release, float pan, float echo) {
        this.seconds = seconds;
        this.release = release;
        this.pan = pan;
        this.echo = echo;
    }

    public boolean pitched() {
        return release > 0;
    }

    public void record(Tape tape, float hertz) {
        tape.blank(seconds, name().hashCode());
        switch (this) {
            case STRINGS -> {
                for (int i = -1; i <= 1; i++) {
                    tape.saw(hertz * (1 + 0.0035f * i))
                            .vibrato(4.9f + 0.6f * i, 0.0025f)
                            .low(900 + 2.2f * hertz)
                            .shape(0.3f, seconds, 1)
                            .add(i == 0 ? 1 : 0.55f);
                }
            }
            case CHOIR -> {
                // The first two formants of "ah", over the voice's own fundamental.
                tape.saw(hertz * 0.997f)
                        .vibrato(5.1f, 0.006f)
                        .band(720, 4)
                        .shape(0.4f, seconds, 1)
                        .add(1);
                tape.saw(hertz * 1.003f)
                        .vibrato(5.7f, 0.006f)
                        .band(1150, 5)
                        .shape(0.45f, seconds, 1)
                        .add(0.8f);
                tape.sine(hertz).vibrato(4.6f, 0.004f).shape(0.35f, seconds, 1).add(0.25f);
            }
            case BOWS -> {
                for (int i = -1; i <= 1; i += 2) {
                    tape.saw(hertz * (1 + 0.004f * i))
                            .low(2400 + 5 * hertz)
                            .sweep(3 * hertz, 0.09f)
                            .shape(0.012f, 0.04f, 0.3f)
                            .add(1);
                }
                tape.noise().band(2800, 1).swell(0.006f, 0.05f).add(0.3f);
            }
            case HORN -> {
                // Brass starts a little flat and dull, and brightens as the lips catch.
                for (int i = -1; i <= 1; i++) {
                    tape.saw(hertz * 0.975f)
                            .glide(hertz * (1 + 0.002f * i), 0.02f)
                            .vibrato(5.3f + 0.4f * i, 0.002f)
                            .low(hertz, 1.1f)
                            .sweep(700 + 3.4f * hertz, 0.05f)
                            .shape(0.03f, 0.1f, 12)
                            .add(i == 0 ? 1 : 0.45f);
                }
            }
            case FLUTE -> {
                tape.sine(hertz).bent(1, 0.14f, 3).swell(0.035f, 1.6f).add(0.7f);
                tape.sine(hertz)
                        .bent(1, 0.11f, 6)
                        .vibrato(5.2f, 0.006f)
                        .shape(0.35f, 0.5f, 9)
                        .add(0.7f);
                tape.noise().band(2 * hertz, 5).swell(0.02f, 1.2f).add(0.2f);
            }
            case KEYS -> {
                tape.sine(hertz)
                        .bent(1, 0.26f, 0.45f)
                        .flutter(4.2f, 0.15f)
                        .swell(0.003f, 3.4f)
                        .add(1);
                tape.sine(7.02f * hertz).struck(0.14f).add(0.08f);
            }
            case HARP ->
                tape.saw(hertz)
                        .low(9 * hertz)
                        .sweep(1.3f * hertz, 0.05f)
                        .swell(0.002f, 1.2f)
                        .add(1);
            case BELLS -> {
                tape.sine(hertz).struck(2.2f).add(1);
                tape.sine(2 * hertz).struck(1).add(0.25f);
                tape.sine(4.02f * hertz).struck(0.35f).add(0.2f);
            }
            case BASS -> {
                tape.saw(hertz)
                        .low(16 * hertz, 1.3f)
                        .sweep(4.5f * hertz, 0.07f)
                        .swell(0.004f, 6)
                        .add(1);
                tape.sine(hertz).swell(0.004f, 6).add(0.3f);
            }
            case KICK -> {
                Foley.thump(tape, 0, 55, 0.3f, 1);
                Foley.crack(tape, 0, 2600, 0.014f, 0.5f);
                tape.drive(1.6f);
            }
            case SNARE -> {
                tape.sine(300).glide(185, 0.012f).struck(0.13f).add(0.7f);
                tape.noise().band(3600, 0.5f).struck(0.26f).add(1);
                tape.drive(1.5f);
            }
            case RIM -> Foley.wood(tape, 0, 520, 1);
            case HAT -> tape.noise().high(7500).struck(0.075f).add(1);
            case SHAKER -> tape.noise().band(6200, 1.4f).swell(0.018f, 0.09f).add(1);
            case TAIKO -> {
                tape.sine(135).glide(73.4f, 0.03f).struck(0.75f).add(1);
                tape.sine(200).glide(117, 0.03f).struck(0.3f).add(0.4f);
                tape.noise().low(900).struck(0.12f).add(1.3f);
                tape.drive(2);
            }
            case CYMBAL -> {
                tape.noise().high(4200).swell(0.003f, 2.2f).add(1);
                tape.sine(1370).bent(2.41f, 1.2f, 3).high(3000).struck(1.3f).add(0.25f);
            }
        }
        tape.finishOnce();
        tape.level(DECIBELS);
    }
}
