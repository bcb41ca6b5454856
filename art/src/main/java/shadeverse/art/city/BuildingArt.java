package shadeverse.art.city;

import java.util.List;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.CrownPiece;
import shadeverse.sim.city.Family;
import shadeverse.sim.city.Frontage;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.world.Solid;

/** Dresses one building, from its shopfronts to its crown. */
final class BuildingArt {
    /** Past this distance a parapet is thinner than a pixel. */
    private static final float PARAPET_REACH = 280;

    private final Building building;
    private final List<Building> neighbours;
    private final Scenery scenery;
    private final Dice random;
    private final Style style;
    private final Livery livery;

    BuildingArt(Building building, List<Building> neighbours, Scenery scenery) {
        this.building = building;
        this.neighbours = neighbours;
        this.scenery = scenery;
        random = new Dice(building.seed());
        style = Style.of(building, random);
        livery = Livery.of(building.family(), style, new Dice(building.seed() + 1L));
    }

    void build() {
        for (Solid mass : building.masses()) {
            dress(mass);
            scenery.occluders.add(mass);
            scenery.casters.add(Plot.under(mass).raised(mass.kind(), mass.minY(), mass.maxY()));
        }
        CrownArt crown = new CrownArt(building, style, scenery, random);
        for (CrownPiece piece : building.crownPieces()) {
            crown.build(piece);
        }
    }

    private void dress(Solid mass) {
        Plot plot = Plot.under(mass);
        boolean onStreet = mass.minY() == 0;
        Brush edges = scenery.part(WallArt.DETAIL_REACH);
        Brush parapets = scenery.partSeenFromAbove(PARAPET_REACH).retreat(0, -1, 0);
        for (Side side : Side.ALL) {
            Wall wall = Wall.of(plot, side);
            List<Side> free = onStreet ? building.streetSides() : Side.ALL;
            float bottom = !onStreet ? mass.minY() : free.contains(side) ? Building.GROUND_FLOOR : neighboursRoof(wall);
            Facade facade = new Facade(wall, style, bottom, mass.maxY(), free);
            RoofArt.cornice(wall.sinking(edges, facade.free() ? style.cornice() : 0), facade);
            RoofArt.parapet(parapets, facade);
            if (facade.floors() > 0) {
                int windows = random.nextInt();
                Brush near = scenery.part(WallArt.DETAIL_REACH, side).windows(windows);
                WallArt art = new WallArt(facade, livery, building.top().maxY());
                art.build(near, scenery.standInFor(near, Part.ALWAYS).windows(windows));
                art.bevel(edges);
            }
            RoofArt.coping(scenery, facade);
            // Balconies and fire escapes leave no room for a poster.
            boolean cluttered = building.family() == Family.FLATS || building.family() == Family.WALK_UP;
            if (!(cluttered && facade.free())
                    && random.nextInt(5) < (facade.free() && building.family() != Family.GLASS ? 3 : 1)) {
                Murals.hang(facade, scenery, random);
            }
            if (facade.free()) {
                new Relief(facade, livery, scenery, random).build(building.family());
                ornament(facade, mass);
                if (onStreet) {
                    new Shopfronts(facade, scenery, random).build(new Frontage(building, side));
                }
            }
        }
        boolean felted = building.family() == Family.WALK_UP || building.family() == Family.WAREHOUSE;
        RoofArt.deck(scenery, felted ? TrimTiles.FELT : TrimTiles.PAVERS, style.roof(), plot, mass.maxY());
    }

    private void ornament(Facade facade, Solid mass) {
        Family family = building.family();
        boolean terrace = !mass.equals(building.top());
        boolean homely = family == Family.FLATS || family == Family.RIBBON || (terrace && family != Family.WALK_UP);
        if (homely && random.nextInt(5) < 2) {
            Greenery.overParapet(facade, scenery, random);
        } else if (family == Family.WAREHOUSE && random.nextInt(3) > 0) {
            Murals.headline(facade, scenery, random);
        }
    }

    /** The lowest roof that is built against a wall. Nothing of the wall shows below it. */
    private float neighboursRoof(Wall wall) {
        float lowest = Float.MAX_VALUE;
        for (Building other : neighbours) {
            Plot lot = Plot.under(other.base());
            for (float s : new float[] {0.5f, wall.length() / 2, wall.length() - 0.5f}) {
                if (lot.contains(wall.x(s, 0.5f), wall.z(s, 0.5f))) {
                    lowest = Math.min(lowest, other.base().maxY());
                }
            }
        }
        return Math.min(lowest, building.base().maxY());
    }
}
