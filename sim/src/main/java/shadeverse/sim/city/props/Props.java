package shadeverse.sim.city.props;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

/** Furnishes a city whose buildings are up. */
public final class Props {
    public static final float RAILING_HEIGHT = 1.1f;
    public static final float RAILING_THICKNESS = 0.4f;

    /** The Captain's stretch of the promenade, where the avenue meets the sunset. Only its lanterns stand there. */
    public static final Plot CLEARING = Plot.around(-296, StreetGrid.AVENUE.centre() - 10, 18, 90);

    private Props() {}

    /** Streets, park and roofs each draw their own random numbers, so a change to one leaves the others alone. */
    public static List<Prop> furnish(long seed, List<Building> buildings, List<Place> places) {
        List<Prop> props = new ArrayList<>();
        streets(new Dice(seed + 1), places.get(0), props);
        props.removeIf(prop -> Bridge.APPROACH.overlaps(prop.footprint().inset(-1)));
        Park.plant(new Dice(seed + 2), places, props);
        props.removeIf(prop -> prop.kind() != PropKind.LANTERN && CLEARING.overlaps(prop.footprint()));
        for (Building building : buildings) {
            Roofs.furnish(building, places, props);
        }
        return List.copyOf(props);
    }

    /** The boxes of the props, and of the railing along the quay. */
    public static void addSolids(List<Prop> props, List<Solid> into) {
        for (Prop prop : props) {
            prop.addSolids(into);
        }
        for (Side side : Side.ALL) {
            for (Plot run : railing(side)) {
                into.add(run.raised(Solid.Kind.PROP, StreetGrid.KERB_HEIGHT, StreetGrid.KERB_HEIGHT + RAILING_HEIGHT));
            }
        }
    }

    /** The runs of railing along one side of the quay, which leave the way to the bridge open. */
    public static List<Plot> railing(Side side) {
        Plot whole = StreetGrid.ISLAND.strip(side, RAILING_THICKNESS);
        float half = whole.depth() / 2 - Bridge.HALF_DECK;
        return side == Side.EAST
                ? List.of(whole.strip(Side.NORTH, half), whole.strip(Side.SOUTH, half))
                : List.of(whole);
    }

    private static void streets(Dice random, Place opening, List<Prop> props) {
        List<StreetGrid.Block> blocks = new ArrayList<>(StreetGrid.blocks());
        blocks.add(StreetGrid.parkBlock());
        for (StreetGrid.Block block : blocks) {
            for (Side side : Side.ALL) {
                Plot line = block.kerb().strip(side, 0);
                Plot wall = block.lots().strip(side, 0);
                float width = Math.abs(side.outX == 0 ? line.minZ() - wall.minZ() : line.minX() - wall.minX());
                Kerbside kerbside = new Kerbside(line, side, width, random, props);
                if (width == StreetGrid.AVENUE.pavement()) {
                    // The avenue is busiest at its east end, where the game opens.
                    kerbside.avenue(line.centreX() > 80 ? 0.9f : 0.4f, opening);
                } else {
                    kerbside.street(StreetGrid.PARK.inset(-10).holds(line) ? 0.25f : 0.06f);
                }
            }
        }
        Plot ring = StreetGrid.ringRoad();
        float width = StreetGrid.ISLAND.maxX() - ring.maxX() - RAILING_THICKNESS;
        for (Side side : Side.ALL) {
            Side inland = Side.ALL.get((Side.ALL.indexOf(side) + 2) % 4);
            new Kerbside(ring.strip(side, 0), inland, width, random, props).promenade(width);
        }
    }
}
