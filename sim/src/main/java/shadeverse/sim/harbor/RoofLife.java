package shadeverse.sim.harbor;

import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.Crown;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;
import shadeverse.sim.city.props.Site;
import shadeverse.sim.world.Solid;

/** The harbor has little ground, so people live on its roofs: this fills the room that their machinery leaves. */
final class RoofLife {
    private static final float AREA_FOR_EACH = 60;
    private static final int ATTEMPTS = 6;
    private static final List<PropKind> THINGS = List.of(
            PropKind.CHERRY,
            PropKind.WASHING_LINE,
            PropKind.CAFE_TABLE,
            PropKind.PLANTER,
            PropKind.LANTERN,
            PropKind.AIR_CONDITIONER,
            PropKind.WATER_TOWER);

    private RoofLife() {}

    /** Adds to the props that already stand on a building. */
    static void add(Building body, List<Prop> props) {
        Dice random = new Dice(body.seed() + 1L);
        List<Solid> masses = body.masses();
        int roofs = masses.size() - (body.crown() == Crown.FLAT ? 0 : 1);
        for (int storey = 1; storey < roofs; storey++) {
            Plot roof = Plot.under(masses.get(storey)).inset(Building.PARAPET_THICKNESS + 0.2f);
            float y = masses.get(storey).maxY();
            Site site = new Site(roof, y, random, props);
            float area = roof.width() * roof.depth();
            if (storey + 1 < masses.size()) {
                Plot above = Plot.under(masses.get(storey + 1));
                site.keepClear(above);
                area -= above.width() * above.depth();
            }
            for (Prop prop : props) {
                if (prop.y() == y) {
                    site.keepClear(prop.footprint());
                }
            }
            for (; area > AREA_FOR_EACH; area -= AREA_FOR_EACH) {
                scatter(site, site.oneOf(THINGS));
            }
        }
    }

    private static void scatter(Site site, PropKind kind) {
        Plot roof = site.bounds();
        float scale = kind == PropKind.CHERRY || kind == PropKind.WATER_TOWER ? 0.65f : 1;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Side side = site.oneOf(Side.ALL);
            Plot edge = roof.inset(kind.depth * scale / 2 + 0.1f).strip(side, 0);
            float x = site.between(edge.minX(), edge.maxX());
            if (site.place(kind, x, site.between(edge.minZ(), edge.maxZ()), side.heading(), scale)) {
                return;
            }
        }
    }
}
