package shadeverse.sim.realm;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.props.Props;
import shadeverse.sim.harbor.Canals;
import shadeverse.sim.path.Layer;
import shadeverse.sim.path.Occupancy;
import shadeverse.sim.robots.Battlefield;
import shadeverse.sim.robots.Breakable;
import shadeverse.sim.robots.District;
import shadeverse.sim.world.Place;

/** Where the realm's robots live, and the loose things in its streets. */
final class Strongholds {
    /** On the avenue, short of its traffic; and on the promenade at its end, facing the Captain. */
    static final Place FIGHT = new Place("fight", 168, 0, StreetGrid.AVENUE.centre() - 3, 270, -4);

    private static final Place LAIR =
            new Place("lair", Props.CLEARING.centreX(), StreetGrid.KERB_HEIGHT, StreetGrid.AVENUE.centre() - 6, 172, 0);

    static final Place BOSS = new Place("boss", LAIR.x() + 1.5f, LAIR.y(), LAIR.z() + 8.2f, 330, 11);

    /** Water that is patrolled, round each city. */
    private static final float OFFSHORE = 60;

    private static final List<District> ALL = List.of(
            new District(
                    "city",
                    StreetGrid.ISLAND.inset(-OFFSHORE),
                    LAIR,
                    List.of(
                            post("trooper", 6, -1.2f),
                            post("trooper", 8.5f, 3.2f),
                            post("trooper", 8, -4.8f),
                            post("heavy", 12, 1),
                            post("walker", 14, -2.5f),
                            post("drone", 11, 5))),
            new District(
                    "harbor",
                    Terrain.HARBOR.inset(-OFFSHORE),
                    new Place("lair", Canals.FAIR.maxX() - 13, Canals.QUAY_TOP, Canals.FAIR.centreZ() - 2, 180, 0),
                    List.of()));

    private static final int BREAKABLES_IN_A_DISTRICT = 260;
    private static final int MOST_ATTEMPTS = 12_000;

    private Strongholds() {}

    private static Place post(String kind, float ahead, float right) {
        return new Place(kind, FIGHT.x() - ahead, 0, FIGHT.z() - right, 90, 0);
    }

    static Battlefield battlefield(Realm realm) {
        Plot west = ALL.get(0).plot();
        Occupancy map = new Occupancy(
                new Plot(west.minX(), west.minZ(), ALL.get(1).plot().maxX(), west.maxZ()));
        realm.terrain().patches().forEach(map::add);
        realm.solids().forEach(map::add);
        return new Battlefield(map, ALL, breakables(map, new Dice(realm.seed() + 21)), realm.seed());
    }

    /** They stand along kerbs, where there is room and nobody walks. */
    private static List<Breakable> breakables(Occupancy map, Dice random) {
        List<Breakable> placed = new ArrayList<>();
        List<Plot> kerbs = new ArrayList<>();
        for (StreetGrid.Block block : StreetGrid.blocks()) {
            kerbs.add(block.kerb());
        }
        line(kerbs, map, random, placed);
        line(Canals.ISLANDS, map, random, placed);
        placed.add(new Breakable(Breakable.Kind.CRATES, FIGHT.x() - 11, 0, FIGHT.z() - 3.4f, 20));
        return List.copyOf(placed);
    }

    private static void line(List<Plot> kerbs, Occupancy map, Dice random, List<Breakable> placed) {
        Breakable.Kind[] kinds = Breakable.Kind.values();
        int first = placed.size();
        for (int attempt = 0; attempt < MOST_ATTEMPTS && placed.size() < first + BREAKABLES_IN_A_DISTRICT; attempt++) {
            Breakable.Kind kind = kinds[random.nextInt(2 * kinds.length - 2) % kinds.length];
            Side side = Side.ALL.get(random.nextInt(Side.ALL.size()));
            Plot edge = kerbs.get(random.nextInt(kerbs.size()))
                    .inset(kind.radius + 0.25f)
                    .strip(side, 0);
            float along = 0.12f + 0.76f * random.nextFloat();
            Breakable thing = new Breakable(
                    kind,
                    edge.minX() + along * edge.width(),
                    StreetGrid.KERB_HEIGHT,
                    edge.minZ() + along * edge.depth(),
                    MathUtils.atan2Deg(-side.outX, side.outZ) + 16 * (random.nextFloat() - 0.5f));
            if (map.fits(Layer.GROUND, 2, thing.x(), thing.z())) {
                placed.add(thing);
                map.add(thing.box());
            }
        }
        for (Breakable thing : placed.subList(first, placed.size())) {
            map.remove(thing.box());
        }
    }
}
