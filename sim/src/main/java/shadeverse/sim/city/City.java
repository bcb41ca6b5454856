package shadeverse.sim.city;

import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.park.Lake;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.Props;
import shadeverse.sim.world.Bounds;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

/** The whole layout. */
public record City(List<Building> buildings, List<Prop> props, List<Solid> solids, Bounds bounds, List<Place> places) {
    /** The city that the game ships. */
    public static final long SEED = 7410;

    /** How far along the avenue the game opens. */
    public static final float OPENING_X = 250;

    private static final float CEILING = 320;
    private static final float BEDROCK = -10;

    public static City generate(long seed) {
        Dice random = new Dice(seed);
        List<Building> buildings = new ArrayList<>();
        List<Solid> solids = new ArrayList<>();
        layGround(solids);
        for (StreetGrid.Block block : StreetGrid.blocks()) {
            buildings.addAll(Lots.buildOn(block, random));
        }
        for (Building building : buildings) {
            addSolids(building, solids);
        }
        List<Place> places = places(buildings);
        List<Prop> props = Props.furnish(seed, buildings, places);
        Props.addSolids(props, solids);
        Plot island = StreetGrid.ISLAND;
        return new City(
                List.copyOf(buildings),
                props,
                List.copyOf(solids),
                new Bounds(island.minX(), island.minZ(), island.maxX(), island.maxZ(), CEILING),
                places);
    }

    /** The start on a parapet, which looks west over the park. */
    public Place rooftop() {
        return places.get(1);
    }

    private static void layGround(List<Solid> solids) {
        Plot island = StreetGrid.ISLAND;
        for (Plot plot : island.without(StreetGrid.parkBlock().lots())) {
            solids.add(plot.raised(Solid.Kind.GROUND, BEDROCK, 0));
        }
        List<Plot> raised = new ArrayList<>();
        for (StreetGrid.Block block : StreetGrid.blocks()) {
            raised.add(block.kerb());
        }
        raised.addAll(StreetGrid.parkBlock().kerb().without(Lake.HOLE));
        for (Side side : Side.ALL) {
            raised.add(island.strip(side, island.maxX() - StreetGrid.ringRoad().maxX()));
        }
        for (Plot plot : raised) {
            solids.add(plot.raised(Solid.Kind.GROUND, BEDROCK, StreetGrid.KERB_HEIGHT));
        }
    }

    private static void addSolids(Building building, List<Solid> solids) {
        solids.addAll(building.masses());
        for (Side side : building.streetSides()) {
            solids.addAll(new Frontage(building, side).awnings());
        }
        for (CrownPiece piece : building.crownPieces()) {
            solids.addAll(piece.solids());
        }
        for (Solid mass : building.masses()) {
            solids.addAll(Building.parapetsOf(mass));
        }
    }

    private static List<Place> places(List<Building> buildings) {
        Solid roof = lookout(buildings).top();
        return List.of(
                new Place("street", OPENING_X, 0, StreetGrid.AVENUE.centre() - 3, 270, 6),
                new Place(
                        "rooftop",
                        roof.minX() + Building.PARAPET_THICKNESS / 2,
                        roof.maxY() + Building.PARAPET_HEIGHT,
                        roof.centreZ(),
                        280,
                        -13),
                new Place("park", 52, StreetGrid.KERB_HEIGHT, 22, 292, 3));
    }

    /** The tallest flat roof on the park's east side, which looks over it to the sunset. */
    private static Building lookout(List<Building> buildings) {
        Building best = buildings.get(0);
        float bestScore = -Float.MAX_VALUE;
        for (Building building : buildings) {
            Solid top = building.top();
            float score = top.maxY() - 2 * Vector2.dst(top.centreX(), top.centreZ(), 105, -30);
            if (building.crown() == Crown.FLAT && score > bestScore) {
                best = building;
                bestScore = score;
            }
        }
        return best;
    }
}
