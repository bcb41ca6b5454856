package shadeverse.sim.realm;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.world.Solid;

/** The masts of the eight beacons, as far as they are solid. {@code content/districts.json} stands a beacon on each. */
public final class Beacons {
    public static final float PLINTH_WIDTH = 2.6f;
    public static final float PLINTH_HEIGHT = 1.1f;

    /** The height of the middle of the lamp. */
    public static final float LAMP = 9;

    private static final float MAST_WIDTH = 1;

    /** Pairs of x and z. */
    private static final float[] SITES = {
        -48, 42, -2, -257, -297, 2, -200, 255, 194, 255, 1146, -15, 1240, 158, 1424, 25
    };

    private Beacons() {}

    static List<Solid> solids() {
        List<Solid> solids = new ArrayList<>();
        for (int i = 0; i < SITES.length; i += 2) {
            float x = SITES[i];
            float y = StreetGrid.KERB_HEIGHT;
            float z = SITES[i + 1];
            solids.add(Solid.standing(Solid.Kind.PROP, x, y, z, PLINTH_WIDTH, PLINTH_HEIGHT, PLINTH_WIDTH));
            solids.add(Solid.standing(Solid.Kind.POLE, x, y, z, MAST_WIDTH, LAMP - 1.2f, MAST_WIDTH));
            solids.add(Solid.standing(Solid.Kind.POLE, x, y + LAMP - 1.2f, z, 2, 3, 2));
        }
        return solids;
    }
}
