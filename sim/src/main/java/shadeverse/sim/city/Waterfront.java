package shadeverse.sim.city;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import shadeverse.sim.Dice;

/** The row that faces the open sea: narrow houses, tall and short by turns, so that its roofs make a ragged line. */
final class Waterfront {
    private static final float QUAYSIDE = 225;
    private static final float EAST_QUAYSIDE = 265;
    private static final float HOUSE_WIDTH = 14;
    private static final List<Family> FAMILIES =
            List.of(Family.WALK_UP, Family.WALK_UP, Family.WALK_UP, Family.FLATS, Family.FLATS, Family.WAREHOUSE);
    private static final List<Crown> CROWNS =
            List.of(Crown.FLAT, Crown.FLAT, Crown.FLAT, Crown.MANSARD, Crown.PYRAMID, Crown.PYRAMID, Crown.LANTERN);

    private Waterfront() {}

    static boolean facesOpenSea(Plot lot) {
        return lot.maxZ() > QUAYSIDE;
    }

    /** The east quay, which greets the bridge, counts too. */
    static boolean borders(Plot lot) {
        return facesOpenSea(lot) || (lot.maxX() > EAST_QUAYSIDE && lot.minZ() > StreetGrid.PARK.minZ());
    }

    static List<Building> houses(Plot lot, Function<Plot, List<Side>> streetSides, Dice random) {
        List<Building> houses = new ArrayList<>();
        int count = Math.max(1, (int) (lot.width() / HOUSE_WIDTH));
        int tall = random.nextInt(2);
        for (int i = 0; i < count; i++) {
            float west = lot.minX() + lot.width() * i / count;
            float east = i == count - 1 ? lot.maxX() : lot.minX() + lot.width() * (i + 1) / count;
            Plot plot = new Plot(west, lot.minZ(), east, lot.maxZ());
            Family family = FAMILIES.get(random.nextInt(FAMILIES.size()));
            int floors = family.fewestFloors + (i % 2 == tall ? 2 + random.nextInt(5) : random.nextInt(2));
            Crown crown = CROWNS.get(random.nextInt(CROWNS.size()));
            houses.add(Massing.house(family, plot, streetSides.apply(plot), floors, crown, random));
        }
        return houses;
    }
}
