package shadeverse.art.sky;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;

/**
 * Ribbons for the moon, the aurora, the rainbow and lightning. A vertex is two coordinates that sights.glsl turns into
 * a direction, its place in the {@link SightAtlas}, its kind and its strength.
 */
public final class Sights {
    /** A run of indices. */
    public record Range(int first, int count) {}

    /** The kinds, as sights.glsl numbers them. */
    private static final int MOON = 0;

    private static final int AURORA = 1;
    private static final int RAINBOW = 2;
    private static final int BOLT = 3;

    private static final int VERTEX_WORDS = 6;
    private static final float MOON_RADIUS = 0.052f;
    private static final int CURTAINS = 2;
    private static final int FOLDS = 48;
    private static final int ARCS = 48;
    private static final int BOLTS = 6;
    private static final float CLOUD_BASE = 0.44f;
    private static final float SECTION_ROW = 0.75f;

    public final FloatArray vertices = new FloatArray();
    public final IntArray indices = new IntArray();
    public final Range moon;
    public final Range moonAndAurora;
    public final Range rainbow;
    public final List<Range> bolts = new ArrayList<>();
    private final Dice random = new Dice(5);

    public Sights() {
        for (int curtain = 0; curtain < CURTAINS; curtain++) {
            addCurtain(curtain);
        }
        int afterAurora = indices.size;
        addMoon();
        moon = since(afterAurora);
        moonAndAurora = since(0);
        addRainbow();
        rainbow = since(moonAndAurora.count());
        for (int i = 0; i < BOLTS; i++) {
            int first = indices.size;
            addChannel(0, CLOUD_BASE, 0, 1);
            bolts.add(since(first));
        }
    }

    private Range since(int first) {
        return new Range(first, indices.size - first);
    }

    private void addMoon() {
        float half = MOON_RADIUS * SightAtlas.MOON_MARGIN;
        for (int corner = 0; corner < 4; corner++) {
            int right = corner % 2;
            int top = corner / 2;
            vertex(
                    MOON,
                    half * (2 * right - 1),
                    half * (2 * top - 1),
                    u(right * SightAtlas.RAINBOW),
                    0.5f + 0.5f * top,
                    1);
        }
        join();
    }

    /** Its coordinates are how far along it is, and which curtain. */
    private void addCurtain(int curtain) {
        for (int fold = 0; fold <= FOLDS; fold++) {
            float along = (float) fold / FOLDS;
            float strength = Math.min(1, 7 * Math.min(along, 1 - along)) * (1 - 0.3f * curtain);
            vertex(AURORA, along, curtain, 2.6f * along + 0.4f * curtain, 0.01f, strength);
            vertex(AURORA, along, curtain, 2.6f * along + 0.4f * curtain, 0.46f, strength);
            if (fold > 0) {
                join();
            }
        }
    }

    /** Its coordinates are the angles round and from the point opposite the sun. The feet are the brightest. */
    private void addRainbow() {
        for (int arc = 0; arc <= ARCS; arc++) {
            float round = MathUtils.PI * ((float) arc / ARCS - 0.5f);
            float strength = 1.15f - 0.45f * MathUtils.cos(round);
            vertex(
                    RAINBOW,
                    round,
                    Rainbow.INNERMOST_DEGREES * MathUtils.degRad,
                    u(SightAtlas.RAINBOW + 2),
                    SECTION_ROW,
                    strength);
            vertex(
                    RAINBOW,
                    round,
                    Rainbow.OUTERMOST_DEGREES * MathUtils.degRad,
                    u(SightAtlas.BOLT - 2),
                    SECTION_ROW,
                    strength);
            if (arc > 0) {
                join();
            }
        }
    }

    /** A leader staggers down in short steps. Its forks are fainter, and die in the air. Coordinates are radians. */
    private void addChannel(float x, float y, float lean, float strength) {
        boolean main = strength == 1;
        int steps = main ? Integer.MAX_VALUE : 6 + random.nextInt(7);
        float half = main ? 0.028f : 0.017f;
        List<float[]> forks = new ArrayList<>();
        float drift = lean;
        for (int step = 0; step <= steps && y > -0.04f; step++) {
            float outOfCloud = MathUtils.clamp((CLOUD_BASE - y) / 0.07f, 0, 1);
            float lit = strength * outOfCloud * (1 - (float) step / steps);
            vertex(BOLT, x - half, y, u(SightAtlas.BOLT + 1), SECTION_ROW, lit);
            vertex(BOLT, x + half, y, u(SightAtlas.WIDTH - 3), SECTION_ROW, lit);
            if (step > 0) {
                join();
            }
            if (main && step > 3 && y > 0.1f && random.nextInt(4) == 0) {
                forks.add(new float[] {x, y});
            }
            float drop = 0.006f + 0.016f * random.nextFloat();
            drift = 0.6f * drift + 0.4f * lean + random.nextFloat() - 0.5f;
            x += drop * (drift + 1.4f * (random.nextFloat() - 0.5f));
            y -= drop;
        }
        for (int i = 0; i < forks.size(); i++) {
            addChannel(forks.get(i)[0], forks.get(i)[1], i % 2 == 0 ? 0.9f : -0.9f, 0.7f);
        }
    }

    private static float u(int column) {
        return (float) column / SightAtlas.WIDTH;
    }

    private void vertex(int kind, float x, float y, float u, float v, float strength) {
        vertices.add(x, y, u, v);
        vertices.add(kind, strength);
    }

    /** Joins the last two vertices to the two before. */
    private void join() {
        int first = vertices.size / VERTEX_WORDS - 4;
        indices.add(first, first + 1, first + 3);
        indices.add(first, first + 3, first + 2);
    }
}
