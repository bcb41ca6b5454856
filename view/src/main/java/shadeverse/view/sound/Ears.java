package shadeverse.view.sound;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import shadeverse.art.sound.Sfx;
import shadeverse.gfx.audio.Speakers;
import shadeverse.gfx.audio.Speakers.Bus;
import shadeverse.gfx.audio.Speakers.Channel;
import shadeverse.sim.Dice;
import shadeverse.view.camera.Camera;

/**
 * Places effects round the camera, and varies each one. A panner for each sound would be dear, so sounds share a few
 * fixed channels: seven directions, each near or far. Far sounds, and those from behind, are duller and echo more.
 */
@SuppressWarnings("EnumOrdinal") // Tables with a place for each effect.
final class Ears {
    /** Sounds are at full strength within this many metres, which takes in the hero, and halve with each doubling. */
    static final float NEAR = 8;

    private static final float FAR = 26;
    private static final float FAINTEST = 0.06f;
    private static final float WIDEST_PAN = 0.85f;
    private static final int EACH_SIDE = 3;
    private static final int DIRECTIONS = 2 * EACH_SIDE + 1;
    private static final float FAR_HERTZ = 3200;
    private static final float NEAR_ECHO = 0.16f;
    private static final float FAR_ECHO = 0.55f;

    /** Copies of one effect that start closer together than this would only sound like one louder copy. */
    private static final float LEAST_GAP = 0.045f;

    private static final float PITCH_SPREAD = 0.06f;
    private static final float LEAST_VARIED_GAIN = 0.85f;

    private final Speakers speakers;
    private final Bank bank;
    private final Dice dice;
    private final Channel screen;
    private final @Nullable Channel[] channels = new Channel[2 * DIRECTIONS];
    private final double[] lastPlayed = new double[Sfx.values().length];
    private final int[] lastTake = new int[lastPlayed.length];
    private final Vector3 toward = new Vector3();
    private Camera camera = new Camera();
    private double now;

    Ears(Speakers speakers, Bank bank, Dice dice) {
        this.speakers = speakers;
        this.bank = bank;
        this.dice = dice;
        screen = speakers.channel(Bus.SCREEN, 0, Speakers.HERTZ, NEAR_ECHO);
        Arrays.fill(lastPlayed, Double.NEGATIVE_INFINITY);
    }

    /** The camera that hears, and the time at which the sounds that follow begin. */
    void listen(Camera from, double at) {
        camera = from;
        now = at;
    }

    void hear(Sfx sfx, Vector3 place, float gain) {
        hear(sfx, place, gain, 1);
    }

    void hear(Sfx sfx, Vector3 place, float gain, float rate) {
        float distance = toward.set(place).sub(camera.eye).len();
        float heard = gain * reaching(distance);
        if (heard < FAINTEST || Math.abs(now - lastPlayed[sfx.ordinal()]) < LEAST_GAP) {
            return;
        }
        lastPlayed[sfx.ordinal()] = now;
        float heading = camera.heading;
        float right = toward.x * MathUtils.cosDeg(heading) + toward.z * MathUtils.sinDeg(heading);
        float ahead = toward.x * MathUtils.sinDeg(heading) - toward.z * MathUtils.cosDeg(heading);
        vary(sfx, channel(right / Math.max(1, distance), distance > FAR || ahead < -NEAR / 2), now, heard, rate);
    }

    /** Plays something from afar that is not in the picture, from a side between -1 and 1. */
    void overhear(Sfx sfx, float side, float delay, float gain) {
        vary(sfx, channel(side, true), now + delay, gain, 1);
    }

    /** Plays the first take as it was made, from straight ahead. */
    void play(Sfx sfx, double at) {
        screen.play(bank.take(sfx, 0), at, 1, 1);
    }

    /** The share of a sound that carries this far. */
    static float reaching(float metres) {
        return NEAR / Math.max(NEAR, metres);
    }

    private void vary(Sfx sfx, Channel channel, double at, float gain, float rate) {
        int take = (lastTake[sfx.ordinal()] + 1 + dice.nextInt(Math.max(1, sfx.takes - 1))) % sfx.takes;
        lastTake[sfx.ordinal()] = take;
        channel.play(
                bank.take(sfx, take),
                at,
                gain * dice.between(LEAST_VARIED_GAIN, 1),
                rate * dice.between(1 - PITCH_SPREAD, 1 + PITCH_SPREAD));
    }

    private Channel channel(float side, boolean far) {
        int step = MathUtils.round(side * EACH_SIDE);
        int index = step + EACH_SIDE + (far ? DIRECTIONS : 0);
        Channel channel = channels[index];
        if (channel == null) {
            channel = speakers.channel(
                    Bus.WORLD,
                    WIDEST_PAN * step / EACH_SIDE,
                    far ? FAR_HERTZ : Speakers.HERTZ,
                    far ? FAR_ECHO : NEAR_ECHO);
            channels[index] = channel;
        }
        return channel;
    }
}
