package shadeverse.view.sky;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.weather.Weather;

/** The light at an hour of the day, in some weather. Colours are linear. */
public final class Daylight {
    /** Any lower and one tower would shadow the whole city. */
    private static final float LOWEST_KEY_DEGREES = 5;

    /** The key is out at these hours, which hides its change between sun and moon. */
    private static final float MOONRISE = 19.35f;

    private static final float MOONSET = 5.3f;

    /** The first of {@link #colours}. */
    private static final int SKY_COLOURS = 5;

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

    /** Under rain cloud. Grey would be true and dull, so the day turns teal, the evening plum and the night petrol. */
    private static final Mood RAINY_DAY = new Mood(
            new Sky(0x40608C, 0x6E9CBA, 0xB0D0D2, 0x88B4C8, 0x303028), 0xFFF4E0, 0.42f, 0x8CA2C0, 0x8A9088, 0.2f, 1.5f);

    private static final Mood RAINY_EVENING = new Mood(
            new Sky(0x384480, 0x6C74AC, 0xE4AC90, 0x7C8CBC, 0x584028), 0xFFD0A8, 0.46f, 0x767CB2, 0x88747C, 0.5f, 1.4f);
    private static final Mood RAINY_NIGHT = new Mood(
            new Sky(0x141E3E, 0x28385E, 0x3A4874, 0x34446E, 0x000000), 0x9DB4F2, 0, 0x3A4C82, 0x3E3A56, 1, 1.6f);

    /** What a storm leaves of each colour of the light, and what a flash adds. */
    private static final Vector3 GLOOM = new Vector3(0.4f, 0.48f, 0.62f);

    private static final Vector3 FLASH = new Vector3(0.2f, 0.21f, 0.32f);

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

    /** How strongly each shows, from 0 to 1. */
    public float aurora;

    public float rainbow;

    /** Whether any of the moon and the stars can be seen. */
    public boolean starry;

    private final List<Vector3> colours =
            List.of(zenith, midSky, sunwardHorizon, leewardHorizon, halo, key, shade, bounce);
    private float keyStrength;
    private float along;

    /** {@code flash} is how much lightning lights the scene, from 0 to 1. */
    public void set(float hour, Weather weather, float flash) {
        int next = 1;
        while (DAY.get(next).hour() < hour) {
            next++;
        }
        Moment before = DAY.get(next - 1);
        Moment after = DAY.get(next);
        along = (hour - before.hour()) / (after.hour() - before.hour());
        blend(before.mood(), after.mood(), weather.overcast);
        darken(weather, flash);

        float heading = between(before.heading(), after.heading());
        float height = between(before.height(), after.height());
        point(sunDirection, heading, height);
        if (hour > MOONSET && hour < MOONRISE) {
            point(keyDirection, heading, Math.max(height, LOWEST_KEY_DEGREES));
        } else {
            float hoursUp = (hour + 24 - MOONRISE) % 24;
            point(keyDirection, 240 + 5.5f * hoursUp, 16 - 1.05f * hoursUp);
        }
        starry = height < 0 && weather.overcast < 0.75f;
        aurora = share((-height - 12) / 10) * share(1 - 3 * weather.overcast);
        rainbow = weather.rainbow * share(height / 3) * share((42 - height) / 6);
    }

    private void blend(Mood from, Mood to, float overcast) {
        for (int i = 0; i < colours.size(); i++) {
            colours.get(i).setZero();
        }
        keyStrength = 0;
        night = 0;
        hazeDensity = 0;
        add(from, (1 - along) * (1 - overcast));
        add(to, along * (1 - overcast));
        add(rainy(from), (1 - along) * overcast);
        add(rainy(to), along * overcast);
        for (int i = 0; i < colours.size(); i++) {
            colours.get(i).scl(colours.get(i));
        }
        key.scl(keyStrength);
        shade.scl(1.5f);
    }

    private static Mood rainy(Mood clear) {
        return clear.night() == 0 ? RAINY_DAY : clear.night() < 0.5f ? RAINY_EVENING : RAINY_NIGHT;
    }

    private void add(Mood mood, float weight) {
        add(zenith, mood.sky().zenith(), weight);
        add(midSky, mood.sky().middle(), weight);
        add(sunwardHorizon, mood.sky().sunward(), weight);
        add(leewardHorizon, mood.sky().leeward(), weight);
        add(halo, mood.sky().halo(), weight);
        add(key, mood.key(), weight);
        add(shade, mood.shade(), weight);
        add(bounce, mood.bounce(), weight);
        keyStrength += mood.keyStrength() * weight;
        night += mood.night() * weight;
        hazeDensity += mood.haze() * weight / 1350;
    }

    private static void add(Vector3 into, int rgb, float weight) {
        into.add(Pixels.channel(rgb, 0) * weight, Pixels.channel(rgb, 1) * weight, Pixels.channel(rgb, 2) * weight);
    }

    /** A storm dims the day and brings the lamps on, but leaves the night as readable as it was. */
    private void darken(Weather weather, float flash) {
        float gloom = weather.storm * share(2 - 2 * night);
        for (int i = 0; i < colours.size(); i++) {
            dim(colours.get(i), i < SKY_COLOURS ? gloom : 0.55f * gloom);
        }
        // A rainbow stands against the rain that has just passed.
        dim(leewardHorizon, 0.75f * weather.rainbow);
        hazeDensity *= 1 - 0.45f * weather.rainbow;
        dim(midSky, 0.8f * weather.rainbow);
        night = Math.min(1, night + 0.3f * gloom);
        litShare = 0.4f * night;
        hazeDensity *= 1 + 0.9f * weather.storm;
        shade.mulAdd(FLASH, 1.3f * flash);
        zenith.mulAdd(FLASH, 0.25f * flash);
        midSky.mulAdd(FLASH, 0.6f * flash);
        sunwardHorizon.mulAdd(FLASH, 0.5f * flash);
        leewardHorizon.mulAdd(FLASH, 0.5f * flash);
    }

    private static void dim(Vector3 colour, float gloom) {
        colour.scl(
                MathUtils.lerp(1, GLOOM.x, gloom),
                MathUtils.lerp(1, GLOOM.y, gloom),
                MathUtils.lerp(1, GLOOM.z, gloom));
    }

    private static float share(float value) {
        return MathUtils.clamp(value, 0, 1);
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
