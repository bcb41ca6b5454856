package shadeverse.sim.harbor;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.world.Solid;

/** Hangs signs on the walls that face the water, wherever nothing else is in the way. */
final class Signage {
    private static final float FLAT_JUT = 0.5f;
    private static final float BLADE_THICKNESS = 0.7f;
    private static final float WIDE_WALL = 38;

    /** A tall sign is this many times as high as it is wide. */
    private static final float TALLNESS = 5;

    /** Room for the eaves at the top of a wall and the parapet at its foot. */
    private static final float MARGIN = 2.2f;

    private final Dice random;
    private final List<Solid> taken;
    private final List<Sign> signs = new ArrayList<>();

    private Signage(Dice random, List<Solid> inTheWay) {
        this.random = random;
        taken = new ArrayList<>(inTheWay);
    }

    static List<Sign> hang(List<Tower> towers, List<Solid> skybridges, Dice random) {
        Signage signage = new Signage(random, skybridges);
        for (Tower tower : towers) {
            List<Solid> masses = tower.body().masses();
            for (int stage = 1; stage < masses.size(); stage++) {
                for (Side side :
                        stage == masses.size() - 1 ? Side.ALL : tower.body().streetSides()) {
                    signage.dress(masses.get(stage), side, stage == 1, tower.neon());
                }
            }
        }
        return List.copyOf(signage.signs);
    }

    private void dress(Solid mass, Side side, boolean low, int neon) {
        float length = side.outX == 0 ? mass.width() : mass.depth();
        float room = mass.height() - 2 * MARGIN;
        if (low && length > WIDE_WALL) {
            float width = Math.min(14, room / 1.4f);
            offer(Sign.Kind.SCREEN, mass, side, -0.75f, width, 1.4f * width, 0.5f, Neon.PINK);
            offer(Sign.Kind.SCREEN, mass, side, 0.75f, width, 1.4f * width, 0.5f, Neon.CYAN);
        }
        // The west walls are the skyline that the bridge and the first city look at.
        if (random.nextFloat() < (side == Side.WEST ? 0.7f : 0.3f)) {
            float width = Math.min(Math.min(length - 5, 17), room / 1.4f);
            if (width > 8) {
                offer(
                        Sign.Kind.SCREEN,
                        mass,
                        side,
                        random.between(-0.6f, 0.6f),
                        width,
                        1.4f * width,
                        random.between(0.4f, 1),
                        neon);
            }
        }
        int end = random.nextBoolean() ? 1 : -1;
        if (low) {
            float width = Math.min(random.between(3.4f, 4.8f), room / TALLNESS);
            offer(
                    Sign.Kind.BLADE,
                    mass,
                    side,
                    end,
                    width,
                    TALLNESS * width,
                    random.between(0.1f, 0.9f),
                    Neon.pick(random));
            width = Math.min(random.between(2, 3), room / TALLNESS);
            offer(
                    Sign.Kind.BLADE,
                    mass,
                    side,
                    -end,
                    width,
                    TALLNESS * width,
                    random.between(0, 0.15f),
                    Neon.pick(random));
        } else if (room > 14 && random.nextBoolean()) {
            float width = Math.min(6, room / TALLNESS);
            offer(Sign.Kind.BANNER, mass, side, end, width, TALLNESS * width, 1, Neon.pick(random));
        }
        if (random.nextInt(low ? 4 : 2) < (low ? 3 : 1)) {
            float width = Math.min(length - 5, low ? 13 : 20);
            offer(Sign.Kind.MARQUEE, mass, side, 0, width, width / 4.5f, low ? 0 : 1, Neon.pick(random));
        }
    }

    /** {@code along} runs from -1 to 1 between the wall's ends, and {@code up} from 0 to 1. */
    private void offer(
            Sign.Kind kind, Solid mass, Side side, float along, float width, float height, float up, int neon) {
        boolean blade = kind == Sign.Kind.BLADE;
        float jut = blade ? width : FLAT_JUT;
        float run = blade ? BLADE_THICKNESS : width;
        Plot strip = Plot.under(mass).inset(-jut).strip(side, jut);
        Plot plot = side.outX == 0
                ? Plot.around(strip.centreX() + along * ((mass.width() - run) / 2 - 1), strip.centreZ(), run, jut)
                : Plot.around(strip.centreX(), strip.centreZ() + along * ((mass.depth() - run) / 2 - 1), jut, run);
        float bottom = mass.minY() + MARGIN + up * (mass.height() - 2 * MARGIN - height);
        Solid box = plot.raised(Solid.Kind.PROP, bottom, bottom + height);
        for (Solid other : taken) {
            if (other.overlaps(box)) {
                return;
            }
        }
        taken.add(box);
        signs.add(new Sign(kind, box, side, neon, random.nextInt(1 << 16)));
    }
}
