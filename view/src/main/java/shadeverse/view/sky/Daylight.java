package shadeverse.view.sky;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.paint.Pixels;

/** The light at an hour of the day. Colours are linear. */
public final class Daylight {
    /** Any lower and one tower would shadow the whole city. */
    private static final float LOWEST_KEY_DEGREES = 5;

    /** The key is out at these hours, which hides its change between sun and moon. */
    private static final float MOONRISE = 19.35f;

    private static final float MOONSET = 5.3f;

    /** The sky from top to bottom, and the glow round the sun. */
    private record Sky(int zenith, int middle, int sunward, int leeward, int halo) {}

    private record Mood(Sky sky, int key, float keyStrength, int shade, int bounce, float night, float haze) {}

    private static final Mood NOON = new Mood(
            new Sky(0x3F8FE0, 0x74B6EE, 0xCDE8F6, 0xC2E0F4, 0x8A8468), 0xFFF4DE, 1.15f, 0x8CA2DC, 0xB09C84, 0, 0.7f);
    private static final Mood GOLDEN = new Mood(
            new Sky(0x4C6FC4, 0xA79AD0, 0xFFC58F, 0xE6B4BC, 0xFFB868), 0xFFC482, 1.55f, 0x6E6CB6, 0x94726A, 0.1f, 1);
    private static final Mood DUSK = new Mood(
            new Sky(0x272A68, 0x6454A4, 0xF2798A, 0x6A66B0, 0xFFB040), 0xFF8E72, 0.9f, 0x453F88, 0x6A4060, 0.7f, 1);
    private static final Mood TWILIGHT = new Mood(
            new Sky(0x141A4A, 0x2E3276, 0x8A5490, 0x34387A, 0x6A3038), 0x9DB4F2, 0, 0x343874, 0x3A2E52, 1, 0.95f);
    private static final Mood NIGHT = new Mood(
            new Sky(0x080D2A, 0x141C48, 0x2A3670, 0x222E62, 0x000000), 0x9DB4F2, 0.2f, 0x2E3C74, 0x38344E, 1, 0.9f);

    /** The mood at an hour, and the sun's heading and height in degrees. It sets down the avenue, at 270. */
    private record Moment(float hour, Mood mood, float heading, float height) {}

    private static final List<Moment> DAY = List.of(
            new Moment(0, NIGHT, 0, -50),
            new Moment(4.4f, NIGHT, 80, -14),
            new Moment(MOONSET, TWILIGHT, 88, -5),
            new Moment(5.9f, DUSK, 91, 1.5f),
            new Moment(6.6f, GOLDEN, 93, 10),
            new Moment(7.4f, GOLDEN, 98, 19),
            new Moment(9.5f, NOON, 116, 46),
            new Moment(12, NOON, 236, 66),
            new Moment(14.8f, NOON, 256, 42),
            new Moment(16.8f, GOLDEN, 263, 19),
            new Moment(17.4f, GOLDEN, 266.5f, 14),
            new Moment(18.2f, GOLDEN, 267.5f, 8),
            new Moment(18.85f, DUSK, 268, 1),
            new Moment(MOONRISE, TWILIGHT, 272, -5),
            new Moment(20.3f, NIGHT, 280, -14),
            new Moment(24, NIGHT, 360, -50));

    public final Vector3 sunDirection = new Vector3();

    /** Toward whichever of the sun and the moon casts the shadows. */
    public final Vector3 keyDirection = new Vector3();

    public final Vector3 key = new Vector3();
    public final Vector3 shade = new Vector3();
    public final Vector3 bounce = new Vector3();
    public final Vector3 zenith = new Vector3();
    public final Vector3 midSky = new Vector3();
    public final Vector3 sunwardHorizon = new Vector3();
    public final Vector3 leewardHorizon = new Vector3();
    public final Vector3 halo = new Vector3();

    /** How far lamps have come on, from 0 to 1. */
    public float night;

    /** The share of windows that are lit. */
    public float litShare;

    /** The share of light lost in a metre of air. */
    public float hazeDensity;

    private float along;

    public void setHour(float hour) {
        int next = 1;
        while (DAY.get(next).hour() < hour) {
            next++;
        }
        Moment before = DAY.get(next - 1);
        Moment after = DAY.get(next);
        along = (hour - before.hour()) / (after.hour() - before.hour());
        blend(before.mood(), after.mood());

        float heading = between(before.heading(), after.heading());
        float height = between(before.height(), after.height());
        point(sunDirection, heading, height);
        if (hour > MOONSET && hour < MOONRISE) {
            point(keyDirection, heading, Math.max(height, LOWEST_KEY_DEGREES));
        } else {
            float hoursUp = (hour + 24 - MOONRISE) % 24;
            point(keyDirection, 236 + 5.5f * hoursUp, 40 - 2.2f * hoursUp);
        }
    }

    private void blend(Mood from, Mood to) {
        blend(zenith, from.sky().zenith(), to.sky().zenith());
        blend(midSky, from.sky().middle(), to.sky().middle());
        blend(sunwardHorizon, from.sky().sunward(), to.sky().sunward());
        blend(leewardHorizon, from.sky().leeward(), to.sky().leeward());
        blend(halo, from.sky().halo(), to.sky().halo());
        blend(key, from.key(), to.key()).scl(between(from.keyStrength(), to.keyStrength()));
        blend(shade, from.shade(), to.shade()).scl(1.5f);
        blend(bounce, from.bounce(), to.bounce());
        night = between(from.night(), to.night());
        litShare = 0.4f * night;
        hazeDensity = between(from.haze(), to.haze()) / 1350;
    }

    private Vector3 blend(Vector3 into, int from, int to) {
        return into.set(channel(from, to, 0), channel(from, to, 1), channel(from, to, 2))
                .scl(into);
    }

    private float channel(int from, int to, int channel) {
        return between(Pixels.channel(from, channel), Pixels.channel(to, channel));
    }

    private float between(float from, float to) {
        return MathUtils.lerp(from, to, along);
    }

    private static void point(Vector3 direction, float heading, float height) {
        double round = Math.toRadians(heading);
        double up = Math.toRadians(height);
        direction.set((float) (Math.sin(round) * Math.cos(up)), (float) Math.sin(up), (float)
                (-Math.cos(round) * Math.cos(up)));
    }
}
