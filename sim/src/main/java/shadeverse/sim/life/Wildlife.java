package shadeverse.sim.life;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;

/** Gulls over the shores, schools of fish off the south quay, and a whale further out. */
public final class Wildlife {
    /** The whale comes up to breathe once in this long. */
    public static final float BREATH_SECONDS = 36;

    public static final Roamer WHALE = new Roamer(RoamerKind.WHALE, 0, 1, Wildlife::breathe);

    /** The blowhole is this far ahead of its middle. */
    public static final float BLOWHOLE = 4.4f;

    private static final Route WHALE_ROUND = Route.oval(-10, 0, 470, 75, 50, 0);

    /** The x, y and z round which each flock wheels. */
    private static final float[] FLOCKS = {
        0, 16, 305, -170, 22, 310, 190, 18, 315, -350, 24, -160, 10, 34, -5, 365, 26, 75, 700, 30, -75, 1040, 24, 90,
        -130, 26, 580, 215, 22, 560, -500, 36, 1020
    };

    /** The x and z of each school's round, and its height, which is above the reef's rocks. */
    private static final float[] SCHOOLS = {
        10, 303, -6, -14, 320, -8, 47, 303, -5.3f, 15, 298, -7.4f, 48, 326, -9, 48, 294, -5.3f
    };

    private static final int GULLS_IN_A_FLOCK = 5;
    private static final int FISH_IN_A_SCHOOL = 30;
    private static final float WHALE_SPEED = 3.6f;
    private static final float WHALE_DIVE = 11;

    private final Dice random;
    private final List<Herd> herds = new ArrayList<>();

    public Wildlife(long seed) {
        random = new Dice(seed + 22);
        herds.add(new Herd(Plot.around(-10, 470, 152, 102), List.of(WHALE)));
        for (int at = 0; at < FLOCKS.length; at += 3) {
            List<Roamer> flock = new ArrayList<>();
            while (flock.size() < GULLS_IN_A_FLOCK) {
                flock.add(gull(FLOCKS[at], FLOCKS[at + 1], FLOCKS[at + 2]));
            }
            herds.add(new Herd(Plot.around(FLOCKS[at], FLOCKS[at + 2], 62, 62), flock));
        }
        for (int at = 0; at < SCHOOLS.length; at += 3) {
            List<Roamer> fish = school(at / 3, SCHOOLS[at], SCHOOLS[at + 1], SCHOOLS[at + 2]);
            herds.add(new Herd(Plot.around(SCHOOLS[at], SCHOOLS[at + 1], 32, 22), fish));
        }
    }

    public List<Herd> herds() {
        return herds;
    }

    /** It flaps to climb and glides down again. */
    private Roamer gull(float x, float y, float z) {
        float radius = random.between(12, 24);
        Route round = Route.oval(
                x + random.between(-6, 6),
                y + random.between(-4, 6),
                z + random.between(-6, 6),
                radius,
                radius * random.between(0.7f, 1),
                2.2f);
        float start = random.between(0, round.length);
        float speed = random.between(6.5f, 8.5f);
        return new Roamer(RoamerKind.GULL, 0, random.between(0.9f, 1.2f), (seconds, out) -> {
            round.locate(start + speed * seconds, out);
            out.roll = Math.min(0.6f, 7 * out.bend);
            out.phase = Spot.share(start + 2.6 * seconds);
            out.effort = MathUtils.clamp(0.3f + 8 * out.pitch, 0, 1);
        });
    }

    /** The fish share one round, each at its own place in a spindle that slowly rolls. */
    private List<Roamer> school(int look, float x, float z, float y) {
        Route round = Route.oval(x, y, z, look % 2 == 0 ? 12 : -8, look % 2 == 0 ? 8 : 5.5f, 0.4f);
        float speed = random.between(1.5f, 2.2f);
        List<Roamer> fish = new ArrayList<>();
        for (int i = 0; i < FISH_IN_A_SCHOOL; i++) {
            float along = 2 * (i + 0.5f) / FISH_IN_A_SCHOOL - 1;
            float girth = random.between(0.5f, 2) * (1.15f - along * along);
            float turn = i * 0.382f;
            fish.add(new Roamer(RoamerKind.FISH, look, random.between(1.3f, 1.9f), (seconds, out) -> {
                float angle = MathUtils.PI2 * Spot.share(turn + seconds / 19);
                round.locate(5.5f * along + speed * seconds, out);
                out.shift(girth * MathUtils.cos(angle), 0);
                out.y += 0.65f * girth * MathUtils.sin(angle);
                out.phase = Spot.share(turn + 1.3 * speed * seconds);
            }));
        }
        return fish;
    }

    /** It rises, blows as its head clears the water, and tips forward until its flukes stand in the air. */
    private static void breathe(double seconds, Spot out) {
        WHALE_ROUND.locate(WHALE_SPEED * seconds, out);
        float fromTop = (Spot.share(seconds / BREATH_SECONDS) - 0.5f) * BREATH_SECONDS;
        out.y = StreetGrid.SEA_LEVEL - 0.55f - WHALE_DIVE * (1 - swell(fromTop / 15));
        out.pitch = 0.36f * swell((fromTop + 7) / 8) - 0.72f * swell((fromTop - 5.5f) / 6.5f);
        out.phase = Spot.share(seconds / 4);
        out.effort = swell((fromTop + 0.8f) / 1.8f);
    }

    /** 1 at 0, falling smoothly to nothing at -1 and 1. */
    private static float swell(float share) {
        float rest = Math.max(0, 1 - share * share);
        return rest * rest;
    }
}
