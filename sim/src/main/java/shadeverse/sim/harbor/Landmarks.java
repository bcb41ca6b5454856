package shadeverse.sim.harbor;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.Plot;
import shadeverse.sim.world.Solid;

/** What the harbor is known by: the gate at the bridge's foot, the wheel beside it, and the pagoda at the far end. */
public final class Landmarks {
    /** The wheel stands in a plane that faces west. */
    public static final float WHEEL_X = Canals.FAIR.centreX();

    public static final float WHEEL_Y = 52;
    public static final float WHEEL_Z = Canals.FAIR.centreZ();
    public static final float WHEEL_RADIUS = 44;

    /** How far the feet of its four legs are from the point under the hub, along z and along x. */
    public static final float WHEEL_STANCE = 24;

    public static final float WHEEL_TRACK = 5;

    public static final List<Solid> GONDOLAS = gondolas();

    /** From the ground up. */
    public static final List<Solid> PAGODA = pagoda();

    public static final float SPIRE_HEIGHT = 26;

    public static final float GATE_X = 1124;

    /** The gate's four posts, and the three lintels that carry its roofs. The middle one clears a swing. */
    public static final List<Solid> GATE_POSTS =
            List.of(post(-22, 15), post(-11.5f, 24), post(11.5f, 24), post(22, 15));

    public static final List<Solid> GATE_LINTELS =
            List.of(lintel(0, 24, 27), lintel(-18.1f, 15, 11.4f), lintel(18.1f, 15, 11.4f));

    private static final int CARS = 16;
    private static final int STOREYS = 9;

    private Landmarks() {}

    /** A share of a hipped roof's shorter side: how high it rises. */
    public static float roofRise(Plot eaves) {
        return 0.36f * Math.min(eaves.width(), eaves.depth());
    }

    /** Boxes that step up inside a hipped roof. */
    static void addRoof(Solid under, List<Solid> into) {
        Plot plot = Plot.under(under);
        float half = Math.min(plot.width(), plot.depth()) / 2;
        int steps = MathUtils.ceil(roofRise(plot) / 0.9f);
        for (int step = 1; step <= steps; step++) {
            float share = (step - 0.5f) / steps;
            into.add(plot.inset(half * share)
                    .raised(Solid.Kind.PROP, under.maxY(), under.maxY() + roofRise(plot) * share));
        }
    }

    static void addSolids(List<Solid> into) {
        into.addAll(GONDOLAS);
        into.addAll(PAGODA);
        into.addAll(GATE_POSTS);
        into.addAll(GATE_LINTELS);
        Solid top = PAGODA.get(STOREYS - 1);
        addRoof(top, into);
        into.add(Solid.standing(Solid.Kind.POLE, top.centreX(), top.maxY(), top.centreZ(), 1, SPIRE_HEIGHT, 1));
        into.add(Solid.standing(Solid.Kind.BUILDING, WHEEL_X, WHEEL_Y - 2, WHEEL_Z, 12, 4, 4));
        for (int leg = 0; leg < 4; leg++) {
            for (float y = 0; y < WHEEL_Y; y += 2) {
                float z = WHEEL_Z + (leg < 2 ? -1 : 1) * WHEEL_STANCE * (1 - (y + 1) / WHEEL_Y);
                into.add(Solid.standing(
                        Solid.Kind.POLE, WHEEL_X + (leg % 2 * 2 - 1) * WHEEL_TRACK, y, z, 1.4f, 2, 1.6f));
            }
        }
        for (Solid car : GONDOLAS) {
            into.add(Solid.webPoint(WHEEL_X, (car.maxY() + WHEEL_Y) / 2, (car.centreZ() + WHEEL_Z) / 2));
        }
    }

    private static List<Solid> gondolas() {
        List<Solid> cars = new ArrayList<>();
        for (int car = 0; car < CARS; car++) {
            float y = WHEEL_Y + WHEEL_RADIUS * MathUtils.sinDeg(360f * car / CARS);
            float z = WHEEL_Z + WHEEL_RADIUS * MathUtils.cosDeg(360f * car / CARS);
            cars.add(Solid.standing(Solid.Kind.PROP, WHEEL_X, y - 4.4f, z, 3.4f, 3.5f, 4));
        }
        return List.copyOf(cars);
    }

    private static List<Solid> pagoda() {
        List<Solid> storeys = new ArrayList<>();
        float bottom = 0;
        for (int storey = 0; storey < STOREYS; storey++) {
            float side = 36 - 2.7f * storey;
            float top = Building.roofOver(4 * storey + 4);
            storeys.add(Plot.around(Canals.TEMPLE.centreX(), 0, side, side).raised(Solid.Kind.BUILDING, bottom, top));
            bottom = top;
        }
        return List.copyOf(storeys);
    }

    private static Solid post(float z, float height) {
        return Solid.standing(Solid.Kind.PROP, GATE_X, 0, z, 1.8f, height, 1.8f);
    }

    private static Solid lintel(float z, float y, float length) {
        return Solid.standing(Solid.Kind.PROP, GATE_X, y, z, 2.4f, z == 0 ? 6 : 3.2f, length);
    }
}
