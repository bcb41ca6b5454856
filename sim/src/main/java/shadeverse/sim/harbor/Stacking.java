package shadeverse.sim.harbor;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.Crown;
import shadeverse.sim.city.Family;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.world.Solid;

/** Divides the harbor's land into lots, and stacks a tower on each. No storey overhangs, so every wall can be run up. */
final class Stacking {
    /** Room for the parapet of the roof below. */
    private static final float LEDGE = 0.7f;

    private static final float ALLEY = 1.8f;
    private static final float SLIMMEST = 12;
    private static final float WIDEST_LOT = 36;
    private static final List<Family> ROOFS = List.of(Family.FLATS, Family.WALK_UP, Family.DECO, Family.FLATS);

    private final Dice random;
    private final List<Tower> towers = new ArrayList<>();

    private Stacking(Dice random) {
        this.random = random;
    }

    static List<Tower> build(Dice random) {
        Stacking stacking = new Stacking(random);
        for (Plot island : Canals.BLOCKS) {
            stacking.divide(island.inset(Canals.QUAY_WIDTH));
        }
        Plot market = Canals.MARKET.inset(Canals.QUAY_WIDTH);
        for (Side end : List.of(Side.NORTH, Side.SOUTH)) {
            stacking.stack(
                    market.strip(Side.EAST, 27).strip(end, Canals.MARKET_TOWER_DEPTH),
                    Side.ALL,
                    end == Side.NORTH ? 13 : 16);
        }
        return List.copyOf(stacking.towers);
    }

    private void divide(Plot land) {
        float cutX = land.centreX() + random.between(-4, 4);
        for (Side column : List.of(Side.WEST, Side.EAST)) {
            Plot half = land.strip(column, column == Side.WEST ? cutX - land.minX() : land.maxX() - cutX);
            if (half.depth() <= WIDEST_LOT) {
                stack(half, List.of(column, Side.NORTH, Side.SOUTH), floorsAt(half));
                continue;
            }
            float north = half.depth() / 2 + random.between(-5, 5);
            for (Side row : List.of(Side.NORTH, Side.SOUTH)) {
                Plot lot = half.strip(row, row == Side.NORTH ? north : half.depth() - north);
                stack(lot, List.of(column, row), floorsAt(lot));
            }
        }
    }

    /** Highest behind the middle of the Grand Canal, and low round the pagoda so that it stands alone. */
    private int floorsAt(Plot lot) {
        float fromPeak = Vector2.dst(lot.centreX(), 1.1f * Math.abs(lot.centreZ()), 1275, 45);
        return MathUtils.round(Math.max(12, 33 - fromPeak / 8.5f) * random.between(0.68f, 1.2f));
    }

    private void stack(Plot lot, List<Side> onQuay, int floors) {
        List<Solid> masses = new ArrayList<>();
        int floor = 1 + random.nextInt(2);
        masses.add(lot.raised(Solid.Kind.BUILDING, 0, Building.roofOver(floor)));
        Plot plot = lot;
        int stages = floors > 22 ? 3 : 2;
        for (int stage = 0; stage < stages; stage++) {
            plot = stage == 0 ? leaveAlleys(plot.inset(LEDGE), onQuay) : stepBack(plot.inset(LEDGE));
            int left = floors - floor;
            int top = stage == stages - 1 ? floors : floor + MathUtils.round(left * random.between(0.48f, 0.66f));
            masses.add(plot.raised(Solid.Kind.BUILDING, Building.roofOver(floor), Building.roofOver(top)));
            floor = top;
        }
        Crown crown = random.nextInt(3) == 0 ? Crown.PYRAMID : Crown.FLAT;
        Family roof = ROOFS.get(random.nextInt(ROOFS.size()));
        towers.add(new Tower(
                new Building(roof, random.nextInt(), onQuay, List.copyOf(masses), crown, List.of()),
                Neon.pick(random)));
    }

    private static Plot leaveAlleys(Plot plot, List<Side> onQuay) {
        Plot kept = plot;
        for (Side side : Side.ALL) {
            if (!onQuay.contains(side)) {
                kept = kept.strip(
                        side.toTheRight().toTheRight(), (side.outX == 0 ? kept.depth() : kept.width()) - ALLEY);
            }
        }
        return kept;
    }

    /** Gives up a terrace on one side, and sometimes on the next. */
    private Plot stepBack(Plot plot) {
        Plot kept = plot;
        Side toward = Side.ALL.get(random.nextInt(4));
        for (int cuts = 1 + random.nextInt(2); cuts > 0; cuts--) {
            float size = toward.outX == 0 ? kept.depth() : kept.width();
            kept = kept.strip(toward, Math.max(Math.min(size, SLIMMEST), size - random.between(3.5f, 7)));
            toward = toward.toTheRight();
        }
        return kept;
    }
}
