package shadeverse.sim.life;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.Solid;

/** The shipped realm, and the questions that the tests of its life ask of it. */
final class Scene {
    static final Realm REALM = Realm.generate(Realm.SEED);

    private static final int CELL = 8;
    private static final Map<Integer, List<Solid>> CELLS = new HashMap<>();

    static {
        for (Solid solid : REALM.solids()) {
            for (int column = cell(solid.minX() - 3); column <= cell(solid.maxX() + 3); column++) {
                for (int row = cell(solid.minZ() - 3); row <= cell(solid.maxZ() + 3); row++) {
                    CELLS.computeIfAbsent(column * 4096 + row, key -> new ArrayList<>())
                            .add(solid);
                }
            }
        }
    }

    private Scene() {}

    private static int cell(float metres) {
        return (int) Math.floor(metres / CELL);
    }

    static Spot at(Roamer roamer, double seconds) {
        Spot spot = new Spot();
        roamer.mover().locate(seconds, spot);
        return spot;
    }

    /** The solids that reach into an upright column of up to 3 m in radius. */
    static List<Solid> within(float x, float z, float radius, float bottom, float top) {
        List<Solid> found = new ArrayList<>();
        for (Solid solid : CELLS.getOrDefault(cell(x) * 4096 + cell(z), List.of())) {
            if (Math.abs(x - solid.centreX()) < solid.width() / 2 + radius
                    && Math.abs(z - solid.centreZ()) < solid.depth() / 2 + radius
                    && solid.minY() < top
                    && solid.maxY() > bottom
                    && solid.kind() != Solid.Kind.FOLIAGE) {
                found.add(solid);
            }
        }
        return found;
    }

    /** Nine points that span the ground that a roamer covers. */
    static List<Spot> outline(Roamer roamer, double seconds) {
        List<Spot> points = new ArrayList<>();
        for (int point = 0; point < 9; point++) {
            Spot spot = at(roamer, seconds);
            int across = point % 3 - 1;
            int along = point / 3 - 1;
            spot.shift(across * roamer.kind().width / 2, along * roamer.kind().length / 2);
            points.add(spot);
        }
        return points;
    }
}
