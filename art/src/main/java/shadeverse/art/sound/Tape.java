package shadeverse.art.sound;

import com.badlogic.gdx.math.MathUtils;
import java.util.Arrays;
import shadeverse.sim.Dice;

/** A mono recording that is built up in {@link Voice}s. One tape serves for every recipe in turn, so none leaves garbage. */
public final class Tape {
    private static final float LONGEST_SECONDS = 8;

    /** Loudness is that of the loudest stretch of this length. */
    private static final float WINDOW_SECONDS = 0.1f;

    private static final float SEAM_SECONDS = 0.5f;
    private static final float RUMBLE_HERTZ = 25;

    /** The ear hears little below this, and a phone plays less. */
    private static final float FAINT_HERTZ = 90;

    public final int hertz;
    public final float[] samples;
    final Dice dice = new Dice(0);
    private final Voice voice = new Voice(this);
    private int length;

    public Tape(int hertz) {
        this.hertz = hertz;
        samples = new float[(int) (LONGEST_SECONDS * hertz)];
    }

    public int length() {
        return length;
    }

    float seconds() {
        return (float) length / hertz;
    }

    void blank(float seconds, long seed) {
        length = (int) (seconds * hertz);
        Arrays.fill(samples, 0, length, 0);
        dice.setSeed(seed);
    }

    float any(float least, float most) {
        return dice.between(least, most);
    }

    Voice sine(float pitch) {
        return voice.begin(Voice.Wave.SINE, pitch);
    }

    Voice saw(float pitch) {
        return voice.begin(Voice.Wave.SAW, pitch);
    }

    Voice square(float pitch) {
        return voice.begin(Voice.Wave.SQUARE, pitch);
    }

    Voice noise() {
        return voice.begin(Voice.Wave.NOISE, 0);
    }

    Voice rush() {
        return voice.begin(Voice.Wave.RUSH, 0);
    }

    /** Feeds the tape back into itself. */
    void echo(float seconds, float feedback) {
        int delay = (int) (seconds * hertz);
        for (int i = delay; i < length; i++) {
            samples[i] += feedback * samples[i - delay];
        }
    }

    /** Squashes the peaks, which glues the layers together and gives a thump overtones that a small speaker can play. */
    void drive(float amount) {
        float into = amount / peak();
        for (int i = 0; i < length; i++) {
            float pushed = samples[i] * into;
            samples[i] = pushed / (1 + Math.abs(pushed));
        }
    }

    /** Takes out what is too low to hear, and fades the end, so that it cannot click. */
    void finishOnce() {
        dropRumble();
        int fade = length / 6;
        for (int i = 0; i < fade; i++) {
            samples[length - 1 - i] *= (float) i / fade;
        }
    }

    /** Blends the end into the start at equal power, and cuts it off, so that the rest goes round with no seam. */
    void finishLoop() {
        dropRumble();
        int seam = Math.min(length / 4, (int) (SEAM_SECONDS * hertz));
        length -= seam;
        for (int i = 0; i < seam; i++) {
            float share = (float) i / seam;
            samples[i] = (float) (samples[i] * Math.sqrt(share) + samples[length + i] * Math.sqrt(1 - share));
        }
    }

    /** Scales it to a loudness, in decibels below full scale, or as near to that as it goes with no peak over 1. */
    void level(float decibels) {
        scale(Math.min((float) Math.pow(10, decibels / 20) / loudness(), 1 / peak()));
    }

    /** Scales it so that, as an echo, it gives back as much power as it is given. */
    void levelAsEcho() {
        float energy = 0;
        for (int i = 0; i < length; i++) {
            energy += samples[i] * samples[i];
        }
        scale(1 / (float) Math.sqrt(energy));
    }

    private void scale(float by) {
        for (int i = 0; i < length; i++) {
            samples[i] *= by;
        }
    }

    private float peak() {
        float peak = 0;
        for (int i = 0; i < length; i++) {
            float size = Math.abs(samples[i]);
            peak = size > peak ? size : peak;
        }
        return peak;
    }

    private float loudness() {
        float follow = 1 / (WINDOW_SECONDS * hertz);
        float bassFollow = MathUtils.PI2 * FAINT_HERTZ / hertz;
        float bass = 0;
        float power = 0;
        float most = 0;
        for (int i = 0; i < length; i++) {
            bass += (samples[i] - bass) * bassFollow;
            float heard = samples[i] - bass;
            power += (heard * heard - power) * follow;
            most = power > most ? power : most;
        }
        return (float) Math.sqrt(most);
    }

    private void dropRumble() {
        float follow = MathUtils.PI2 * RUMBLE_HERTZ / hertz;
        float rumble = 0;
        for (int i = 0; i < length; i++) {
            rumble += (samples[i] - rumble) * follow;
            samples[i] -= rumble;
        }
    }
}
