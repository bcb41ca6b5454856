package shadeverse.sim.city;

import static shadeverse.sim.city.Family.DECO;
import static shadeverse.sim.city.Family.FLATS;
import static shadeverse.sim.city.Family.GLASS;
import static shadeverse.sim.city.Family.RIBBON;
import static shadeverse.sim.city.Family.WALK_UP;
import static shadeverse.sim.city.Family.WAREHOUSE;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.List;
import shadeverse.sim.Dice;

/** Zoning: which families gather where, and how tall they may rise. */
final class Districts {
    private static final float CENTRE_X = 70;
    private static final float CENTRE_Z = -130;
    private static final float SLOPE_RADIUS = 380;

    /** A family is listed as often as it is likely. */
    private record District(float x, float z, List<Family> families) {}

    private static final List<District> DISTRICTS = List.of(
            new District(CENTRE_X, CENTRE_Z, List.of(GLASS, GLASS, GLASS, DECO, DECO, DECO, RIBBON)),
            new District(-110, -150, List.of(DECO, DECO, DECO, RIBBON, FLATS, GLASS)),
            new District(290, -170, List.of(WALK_UP, WALK_UP, WALK_UP, FLATS, FLATS, DECO)),
            new District(170, 20, List.of(RIBBON, RIBBON, GLASS, GLASS, FLATS, DECO)),
            new District(-230, -30, List.of(WALK_UP, WALK_UP, WALK_UP, WALK_UP, FLATS, DECO)),
            new District(-60, 170, List.of(FLATS, FLATS, FLATS, WALK_UP, RIBBON, DECO)),
            new District(230, 210, List.of(WAREHOUSE, WAREHOUSE, WAREHOUSE, WALK_UP)),
            new District(-280, 230, List.of(WAREHOUSE, WAREHOUSE, WALK_UP)));

    private Districts() {}

    static Family familyAt(Plot lot, Dice random) {
        // Jitter frays the borders between districts.
        float x = lot.centreX() + (random.nextFloat() - 0.5f) * StreetGrid.CELL;
        float z = lot.centreZ() + (random.nextFloat() - 0.5f) * StreetGrid.CELL;
        District nearest = DISTRICTS.get(0);
        for (District district : DISTRICTS) {
            if (Vector2.dst2(x, z, district.x(), district.z()) < Vector2.dst2(x, z, nearest.x(), nearest.z())) {
                nearest = district;
            }
        }
        return nearest.families().get(random.nextInt(nearest.families().size()));
    }

    static int floorsAt(Plot lot, Family family, Dice random) {
        float central = Math.max(0, 1 - Vector2.dst(lot.centreX(), lot.centreZ(), CENTRE_X, CENTRE_Z) / SLOPE_RADIUS);
        float share = (0.35f + 0.65f * central) * MathUtils.lerp(0.3f, 1.05f, random.nextFloat());
        int floors =
                family.fewestFloors + MathUtils.round(Math.min(1, share) * (family.mostFloors - family.fewestFloors));
        return Math.min(Math.min(floors, parkLimit(lot)), sunlightLimit(lot) - random.nextInt(3));
    }

    /** West of the park's southern half, roofs stay under the evening sun's slope, so that it reaches the beach. */
    private static int parkLimit(Plot lot) {
        Plot park = StreetGrid.PARK;
        boolean shadesBeach = lot.maxX() < park.minX() && lot.minZ() > park.centreZ() && lot.maxZ() < park.maxZ();
        return shadesBeach ? 8 + (int) ((park.minX() - lot.maxX()) / 18) : Integer.MAX_VALUE;
    }

    /** The evening sun stands just south of the avenue's line, so that side steps down to the west to let it in. */
    private static int sunlightLimit(Plot lot) {
        float southOfAvenue = lot.minZ() - StreetGrid.AVENUE.centre();
        boolean shadesAvenue = southOfAvenue > 0 && southOfAvenue < StreetGrid.CELL && lot.minX() < 0;
        return shadesAvenue ? MathUtils.round(17 + lot.centreX() / 40) : Integer.MAX_VALUE;
    }
}
