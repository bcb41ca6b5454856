package shadeverse.sim.harbor;

import com.badlogic.gdx.math.MathUtils;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;
import shadeverse.sim.city.props.Site;
import shadeverse.sim.world.Solid;

/** Furnishes the harbor's ground: the night market, the temple's garden and the walks along the canals. */
final class Quays {
    private static final float LAMP_SPACING = 19;
    private static final float FROM_WATER = 1;

    private Quays() {}

    static void furnish(List<Solid> standing, Dice random, List<Prop> props) {
        for (Plot island : Canals.ISLANDS) {
            Site site = new Site(island, Canals.QUAY_TOP, random, props);
            site.keepClear(Harbor.TURNING_PLACE.inset(0, -4));

            for (Plot span : Canals.FOOTBRIDGES) {
                site.keepClear(span.inset(-2));
            }
            for (Solid solid : standing) {
                if (solid.minY() < 2 && island.overlaps(Plot.under(solid))) {
                    site.keepClear(Plot.under(solid));
                }
            }
            if (island.equals(Canals.MARKET)) {
                market(site, 1130, 0, 3);
                for (int way = -1; way <= 1; way += 2) {
                    for (float z = 17; z < 78; z += 11) {
                        site.place(PropKind.CHERRY, 1111, way * z, 8 * z, site.between(0.9f, 1.2f));
                        site.place(PropKind.CAFE_TABLE, 1116, way * (z + 4), 0);
                        site.gathering(1116, way * z, site.chance(0.5f) ? 1 : 2);
                    }
                }
            } else if (island.equals(Canals.FAIR)) {
                market(site, 1111, Landmarks.WHEEL_Z, 1);
            }
            for (Side side : Side.ALL) {
                waterside(site, side, island.equals(Canals.TEMPLE) ? 1 : island.equals(Canals.DOCKS) ? 0 : 0.14f);
            }
        }
    }

    /** Rows of stalls that face each other across aisles, each with its keeper. */
    private static void market(Site site, float west, float middle, int rows) {
        for (int way = -1; way <= 1; way += 2) {
            for (int row = 0; row < rows; row++) {
                float z = middle + way * (6.5f + 8.5f * row);
                int toward = row == 1 ? way : -way;
                float heading = toward > 0 ? 180 : 0;
                for (float x = west; x < west + 19; x += 4.4f) {
                    if (site.chance(row == 0 ? 1 : 0.6f) && site.place(PropKind.STALL, x, z, heading)) {
                        site.accompany(PropKind.PERSON, x, z - toward * 0.65f, heading);
                        if (site.chance(0.55f)) {
                            site.gathering(x + site.between(-1, 1), z + toward * 2.5f, site.chance(0.6f) ? 1 : 2);
                        }
                    }
                }
            }
        }
    }

    private static void waterside(Site site, Side side, float leafy) {
        Plot line = site.bounds().inset(FROM_WATER).strip(side, 0);
        int bays = MathUtils.round((line.width() + line.depth()) / LAMP_SPACING);
        for (int bay = 0; bay < bays; bay++) {
            put(site, PropKind.LANTERN, line, side, (bay + 0.2f) / bays, 0);
            float share = (bay + 0.7f) / bays;
            if (site.chance(leafy)) {
                put(site, PropKind.CHERRY, line, side, share, leafy < 1 ? 0.5f : 4);
            } else if (leafy > 0 && site.chance(0.3f)) {
                put(
                        site,
                        site.oneOf(List.of(PropKind.PLANTER, PropKind.BENCH, PropKind.CAFE_TABLE)),
                        line,
                        side,
                        share,
                        0);
            }
        }
    }

    private static void put(Site site, PropKind kind, Plot line, Side side, float share, float back) {
        float x = MathUtils.lerp(line.minX(), line.maxX(), share) - side.outX * back;
        float z = MathUtils.lerp(line.minZ(), line.maxZ(), share) - side.outZ * back;
        site.place(kind, x, z, side.heading(), kind == PropKind.CHERRY && back < 1 ? 0.7f : 1);
    }
}
