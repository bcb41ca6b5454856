package shadeverse.art.sky;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.Ramps;

/**
 * The light that raindrops send back, by the angle from the point opposite the sun. One reflection in a drop lights
 * everything inside the primary bow, and two light everything outside the secondary, so the band between is dark.
 */
public final class Rainbow {
    public static final float INNERMOST_DEGREES = 29;
    public static final float OUTERMOST_DEGREES = 61;

    /** Water's index for red and for violet, drawn a little apart so that the colours outlast a phone's few pixels. */
    private static final double RED = 1.329;

    private static final double VIOLET = 1.347;

    private Rainbow() {}

    /** Descartes' ray: where light that is reflected once or twice in a drop piles up. */
    static float bowDegrees(double index, int reflections) {
        double incidence = Math.acos(Math.sqrt((index * index - 1) / (reflections * (reflections + 2))));
        double refraction = Math.asin(Math.sin(incidence) / index);
        double turned = 2 * (incidence - refraction) + reflections * (Math.PI - 2 * refraction);
        return (float) Math.abs(180 - Math.toDegrees(turned));
    }

    /** Premultiplied. A bow hides a little of the sky, or adding it to a bright one would give only white. */
    static int at(float degrees) {
        float first = across(degrees, 1);
        float second = across(degrees, 2);
        float inside = Ramps.straight(0.5f, -0.2f, first) * square(Ramps.straight(INNERMOST_DEGREES, 41, degrees));
        float outside = Ramps.straight(0.5f, -0.2f, second) * Ramps.straight(OUTERMOST_DEGREES, 55, degrees);
        float white = 0.22f * inside + 0.07f * outside;
        return Pixels.pack(
                white + 1.15f * bows(first, second, 0.8f, 0.5f) + 0.42f * bows(first, second, -0.15f, 0.3f),
                white + bows(first, second, 0.47f, 0.52f),
                white + 0.8f * bows(first, second, 0.03f, 0.5f),
                0.4f * white + 0.8f * bows(first, second, 0.55f, 0.7f));
    }

    /** 0 at a bow's violet edge and 1 at its red. */
    private static float across(float degrees, int reflections) {
        return MathUtils.norm(bowDegrees(VIOLET, reflections), bowDegrees(RED, reflections), degrees);
    }

    private static float bows(float first, float second, float middle, float halfWidth) {
        return 0.52f * bump((first - middle) / halfWidth) + 0.17f * bump((second - middle) / halfWidth);
    }

    private static float bump(float offset) {
        return (float) Math.exp(-2 * offset * offset);
    }

    private static float square(float value) {
        return value * value;
    }
}
