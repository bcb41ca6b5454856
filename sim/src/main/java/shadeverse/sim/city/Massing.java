package shadeverse.sim.city;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.world.Solid;

/**
 * The grammar of a building's shape: a base that fills its lot, and a shaft that steps back as its family does. No two
 * boxes share a wall plane or a roof height, so nothing flickers.
 */
final class Massing {
    private final Plot lot;
    private final int floors;
    private final Dice random;
    private final List<Solid> masses = new ArrayList<>();

    private Massing(Plot lot, int floors, Dice random) {
        this.lot = lot;
        this.floors = floors;
        this.random = random;
    }

    static Building ordinary(Family family, Plot lot, List<Side> streetSides, int floors, Dice random) {
        Massing massing = new Massing(lot, floors, random);
        Crown crown = switch (family) {
            case WALK_UP -> massing.block(0.25f, Crown.MANSARD);
            case WAREHOUSE -> massing.block(0, Crown.FLAT);
            case DECO -> massing.weddingCake();
            case GLASS -> massing.towerOnPodium();
            case RIBBON -> massing.slab();
            case FLATS -> massing.terraces();
        };
        return massing.finish(family, streetSides, crown);
    }

    static Building house(Family family, Plot lot, List<Side> streetSides, int floors, Crown crown, Dice random) {
        Massing massing = new Massing(lot, floors, random);
        massing.stack(lot, floors);
        return massing.finish(family, streetSides, crown);
    }

    static Building landmark(Crown crown, Plot lot, List<Side> streetSides, Dice random) {
        Massing massing = new Massing(lot, crown == Crown.CLOCK ? 24 : 40, random);
        Plot square = Plot.around(lot.centreX(), lot.centreZ(), 24, 24);
        switch (crown) {
            case SPIRE -> {
                massing.stack(lot, 12);
                massing.shoulders(square, 26, 3);
                massing.stack(square.inset(4.5f), 36);
                massing.stack(square.inset(6.5f), 40);
            }
            case CLOCK -> {
                massing.stack(lot, 9);
                massing.stack(square.inset(2), 13);
                massing.stack(square.inset(4.5f), 24);
            }
            default -> {
                massing.stack(lot, 6);
                massing.shoulders(square, 33, 2.5f);
                massing.stack(square.inset(4), 40);
            }
        }
        return massing.finish(crown == Crown.HALO ? Family.GLASS : Family.DECO, streetSides, crown);
    }

    private Crown block(float chanceOfCrown, Crown crown) {
        stack(lot, floors);
        return random.nextFloat() < chanceOfCrown ? crown : Crown.FLAT;
    }

    private Crown weddingCake() {
        stack(lot, share(0.42f, 0.58f));
        Plot shaft = lot.inset(2);
        if (narrowest(shaft) > 17 && floors >= 20) {
            shoulders(shaft, share(0.76f, 0.82f), 2.6f);
        } else {
            stack(shaft, share(0.76f, 0.85f));
        }
        Plot top = shaft.inset(Math.min(4.2f, narrowest(shaft) * 0.2f));
        stack(top, floors);
        float pick = random.nextFloat();
        boolean squarish = Math.abs(top.width() - top.depth()) < 6;
        return pick < 0.45f && squarish ? Crown.PYRAMID : pick < 0.7f ? Crown.LANTERN : Crown.FLAT;
    }

    private Crown towerOnPodium() {
        stack(lot, 2 + random.nextInt(3));
        Plot shaft = lot.inset(1.6f);
        float pick = random.nextFloat();
        if (pick < 0.35f && narrowest(shaft) > 17) {
            shoulders(shaft, floors - 1, 2.6f);
        } else if (pick < 0.75f) {
            stack(shaft, share(0.62f, 0.8f));
            Plot upper = shaft.inset(1.5f);
            Side side = Side.ALL.get(random.nextInt(4));
            stack(upper.strip(side, (side.outX == 0 ? upper.depth() : upper.width()) * 0.72f), floors);
        } else {
            stack(shaft, floors);
        }
        return random.nextFloat() < 0.25f ? Crown.LANTERN : Crown.FLAT;
    }

    private Crown slab() {
        if (random.nextBoolean()) {
            stack(lot, floors - 2);
            stack(lot.inset(2.5f), floors);
        } else {
            stack(lot, share(0.3f, 0.5f));
            float trim = narrowest(lot) * 0.17f;
            stack(lot.width() > lot.depth() ? lot.inset(1.5f, trim) : lot.inset(trim, 1.5f), floors);
        }
        return Crown.FLAT;
    }

    private Crown terraces() {
        if (floors < 12 || narrowest(lot) < 20) {
            return block(0.2f, Crown.MANSARD);
        }
        stack(lot, floors - 2 - random.nextInt(2));
        stack(lot.inset(3), floors);
        return Crown.FLAT;
    }

    /** Two crossed boxes, one a floor above the other, which notches the corners. */
    private void shoulders(Plot plot, int lowerFloors, float notch) {
        float bottom = roofSoFar();
        masses.add(plot.inset(notch, 0).raised(Solid.Kind.BUILDING, bottom, Building.roofOver(lowerFloors)));
        masses.add(plot.inset(0, notch).raised(Solid.Kind.BUILDING, bottom, Building.roofOver(lowerFloors + 1)));
    }

    private void stack(Plot plot, int floorsAtRoof) {
        masses.add(plot.raised(Solid.Kind.BUILDING, roofSoFar(), Building.roofOver(floorsAtRoof)));
    }

    private float roofSoFar() {
        return masses.isEmpty() ? 0 : masses.get(masses.size() - 1).maxY();
    }

    private int share(float least, float most) {
        return MathUtils.round(floors * (least + (most - least) * random.nextFloat()));
    }

    private static float narrowest(Plot plot) {
        return Math.min(plot.width(), plot.depth());
    }

    private Building finish(Family family, List<Side> streetSides, Crown crown) {
        List<CrownPiece> pieces = CrownPiece.of(crown, masses.get(masses.size() - 1));
        return new Building(family, random.nextInt(1 << 30), streetSides, List.copyOf(masses), crown, pieces);
    }
}
