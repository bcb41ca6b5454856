package shadeverse.sim.city;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;

/** Divides a block into lots and builds on each. */
final class Lots {
    private static final float NARROWEST_LOT = 13;

    private record Landmark(Crown crown, float x, float z) {}

    private static final List<Landmark> LANDMARKS = List.of(
            new Landmark(Crown.SPIRE, -25, -190),
            new Landmark(Crown.CLOCK, -105, 55),
            new Landmark(Crown.HALO, 105, 25));

    private final Plot block;
    private final Dice random;
    private final List<Building> buildings = new ArrayList<>();

    private Lots(Plot block, Dice random) {
        this.block = block;
        this.random = random;
    }

    static List<Building> buildOn(StreetGrid.Block block, Dice random) {
        Lots lots = new Lots(block.lots(), random);
        lots.divide();
        return lots.buildings;
    }

    /** One lot for each cell of the grid, with the party walls moved a little off it. */
    private void divide() {
        int columns = (int) Math.ceil(block.width() / StreetGrid.CELL);
        float west = block.minX();
        for (int column = 1; column <= columns; column++) {
            float east = column == columns ? block.maxX() : block.minX() + block.width() * column / columns + jitter(1);
            float middle = block.centreZ() + jitter(1);
            build(new Plot(west, block.minZ(), east, middle));
            build(new Plot(west, middle, east, block.maxZ()));
            west = east;
        }
    }

    private float jitter(int metres) {
        return random.nextInt(2 * metres + 1) - metres;
    }

    private void build(Plot lot) {
        for (Landmark landmark : LANDMARKS) {
            if (lot.contains(landmark.x(), landmark.z())) {
                buildings.add(Massing.landmark(landmark.crown(), lot, streetSides(lot), random));
                return;
            }
        }
        if (Waterfront.facesOpenSea(lot)) {
            buildings.addAll(Waterfront.houses(lot, this::streetSides, random));
            return;
        }
        Family family = Districts.familyAt(lot, random);
        boolean narrowFronted = family == Family.WALK_UP || (family == Family.FLATS && random.nextInt(3) == 0);
        if (narrowFronted && lot.width() >= 2 * NARROWEST_LOT + 2) {
            float split = lot.centreX() + jitter(1);
            raise(family, new Plot(lot.minX(), lot.minZ(), split, lot.maxZ()));
            raise(Family.WALK_UP, new Plot(split, lot.minZ(), lot.maxX(), lot.maxZ()));
        } else {
            raise(family, lot);
        }
    }

    private void raise(Family family, Plot lot) {
        buildings.add(Massing.ordinary(family, lot, streetSides(lot), Districts.floorsAt(lot, family, random), random));
    }

    private List<Side> streetSides(Plot lot) {
        List<Side> sides = new ArrayList<>();
        for (Side side : Side.ALL) {
            if (!block.contains(
                    lot.centreX() + side.outX * (lot.width() / 2 + 1),
                    lot.centreZ() + side.outZ * (lot.depth() / 2 + 1))) {
                sides.add(side);
            }
        }
        return List.copyOf(sides);
    }
}
