package shadeverse.view.map;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.park.Footbridge;
import shadeverse.sim.city.park.Lake;
import shadeverse.sim.city.props.ParkPath;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;
import shadeverse.sim.harbor.Canals;
import shadeverse.sim.harbor.Landmarks;
import shadeverse.sim.harbor.Neon;
import shadeverse.sim.isles.Crag;
import shadeverse.sim.isles.FarmIsland;
import shadeverse.sim.isles.PirateShip;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.world.Solid;

/** The realm as figures to be painted in order, north up. What is tall leans north, and shows its south wall. */
public final class Atlas {
    public static final Plot SHEET =
            new Plot(Realm.BOUNDS.minX(), Realm.BOUNDS.minZ(), Realm.BOUNDS.maxX(), Realm.BOUNDS.maxZ());

    private static final float LEAN = 0.13f;
    private static final float SEA = StreetGrid.SEA_LEVEL;
    private static final float[] DEPTHS = {-51, -44, -35, -24, -13};
    private static final float[] HILLS = {7, 14, 22, 32};
    private static final float GRATICULE = 200;

    private final ArrayDeque<Runnable> layers = new ArrayDeque<>();
    private final List<Figure> figures = new ArrayList<>();

    /** Nothing is worked out until it is asked for, a layer at a time, so that the work can be spread over frames. */
    public Atlas(Realm realm) {
        layers.add(this::sea);
        layers.add(() -> island(realm.jungle().land(), Inks.mix(Inks.GRASS, Inks.FOREST, 0.3f)));
        layers.add(() -> island(realm.farm().land(), Inks.GRASS));
        layers.add(this::streets);
        layers.add(this::park);
        layers.add(() -> {
            quays();
            farmland();
            ship();
            bridge();
            realm.jungle().crags().forEach(this::crag);
        });
        layers.add(() -> trees(realm.city().props()));
        layers.add(() -> trees(realm.jungle().plants()));
        layers.add(() -> trees(realm.farm().trees()));
        layers.add(() -> figures.addAll(new Rooftops(realm).figures()));
        layers.add(this::wheel);
    }

    public boolean finished() {
        return layers.isEmpty();
    }

    public List<Figure> nextLayer() {
        layers.remove().run();
        List<Figure> layer = new ArrayList<>(figures);
        figures.clear();
        return layer;
    }

    /** Where on the map a point at this height is drawn. */
    public static float leaned(float y, float z) {
        return z - LEAN * Math.max(0, y);
    }

    private void sea() {
        add(Inks.DEEPS, 0, 0).box(SHEET);
        Contours bed = new Contours(SHEET.inset(-12), 12, Terrain::seabed);
        for (int i = 0; i < DEPTHS.length; i++) {
            float share = (i + 1f) / DEPTHS.length;
            bed.above(
                    DEPTHS[i],
                    add(Inks.mix(Inks.DEEPS, Inks.SHALLOWS, 0.8f * share * (0.5f + share / 2)), 0x30E9FFF4, 1));
        }
        Figure grid = add(0, 0x22FFF4DE, 0.8f);
        for (float x = GRATICULE * MathUtils.ceil(SHEET.minX() / GRATICULE); x < SHEET.maxX(); x += GRATICULE) {
            grid.from(x, SHEET.minZ()).to(x, SHEET.maxZ());
        }
        for (float z = GRATICULE * MathUtils.ceil(SHEET.minZ() / GRATICULE); z < SHEET.maxZ(); z += GRATICULE) {
            grid.from(SHEET.minX(), z).to(SHEET.maxX(), z);
        }
        waves();
        compassRose(1300, 1060, 150);
    }

    private void waves() {
        Figure crests = add(0, 0x70BFF0EA, 1.3f);
        RandomXS128 random = new RandomXS128(1);
        for (float z = SHEET.minZ(); z < SHEET.maxZ(); z += 70) {
            for (float x = SHEET.minX(); x < SHEET.maxX(); x += 130) {
                float left = x + 90 * random.nextFloat();
                float top = z + 50 * random.nextFloat();
                if (Terrain.seabed(left, top) < DEPTHS[3] && random.nextBoolean()) {
                    crests.from(left, top);
                    for (int step = 1; step <= 18; step++) {
                        crests.to(left + 2 * step, top + 4 * Math.abs(MathUtils.sin(step * MathUtils.PI / 6)));
                    }
                }
            }
        }
    }

    private void compassRose(float x, float z, float radius) {
        add(0, Inks.GOLD, 2).circle(x, z, 0.62f * radius).circle(x, z, 0.7f * radius);
        for (int point = 0; point < 8; point++) {
            float degrees = point < 4 ? 45 + 90 * point : 90 * point;
            Vector2 tip = new Vector2(0, -radius * (point < 4 ? 0.55f : 1)).rotateDeg(degrees);
            for (int side = -1; side <= 1; side += 2) {
                Vector2 heel = new Vector2(0, -0.2f * radius).rotateDeg(degrees + 45 * side);
                add(side < 0 ? Inks.PAPER : point == 4 ? Inks.RUST : Inks.GOLD, Inks.INK, 1.6f)
                        .to(x, z)
                        .to(x + tip.x, z + tip.y)
                        .to(x + heel.x, z + heel.y)
                        .close();
            }
        }
    }

    private void island(HeightPatch land, int green) {
        Contours heights = new Contours(land.plot().inset(4), 3, land::height);
        heights.above(SEA - 2.5f, add(Inks.SHALLOWS, Inks.FOAM, 1.2f));
        heights.above(SEA, add(Inks.SAND, Inks.INK, 1.5f));
        heights.above(SEA + 2.6f, add(green, 0, 0));
        for (int i = 0; i < HILLS.length; i++) {
            heights.above(HILLS[i], add(Inks.mix(green, Inks.FOREST, 0.25f * (i + 1)), 0x50171A33, 0.6f));
        }
    }

    private void streets() {
        add(Inks.SHALLOWS, Inks.FOAM, 1.4f).box(StreetGrid.ISLAND.inset(-9)).box(Terrain.HARBOR.inset(-9));
        add(Inks.PAVEMENT, Inks.INK, 2.4f).box(StreetGrid.ISLAND);
        add(Inks.ROAD, 0, 0).box(StreetGrid.ringRoad());
        float avenue = StreetGrid.AVENUE.centre();
        add(0, Inks.GOLD, 5)
                .from(StreetGrid.ringRoad().minX(), avenue)
                .to(StreetGrid.ringRoad().maxX(), avenue);
        Figure blocks =
                add(Inks.PAVEMENT, 0x60171A33, 0.5f).box(StreetGrid.parkBlock().kerb());
        for (StreetGrid.Block block : StreetGrid.blocks()) {
            blocks.box(block.kerb());
        }
    }

    private void park() {
        add(Inks.GRASS, Inks.INK, 0.8f).box(StreetGrid.parkBlock().lots());
        for (ParkPath path : ParkPath.all()) {
            Figure line = add(0, Inks.ROAD, path.width());
            for (Vector2 point : path.points()) {
                line.to(point.x, point.y);
            }
        }
        new Contours(Lake.HOLE.inset(-4), 1, (x, z) -> -Lake.beyondSand(x, z)).above(0, add(Inks.SAND, 0, 0));
        Contours depth = new Contours(Lake.HOLE, 1, (x, z) -> -Lake.height(x, z));
        depth.above(-SEA, add(Inks.SHALLOWS, Inks.INK, 0.8f));
        depth.above(2.5f - SEA, add(Inks.mix(Inks.SHALLOWS, Inks.DEEPS, 0.3f), 0, 0));
        add(Inks.PAPER, Inks.INK, 0.7f).box(Footbridge.PLOT);
        add(Inks.RUST, Inks.INK, 0.7f).circle(ParkPath.BANDSTAND_X, ParkPath.BANDSTAND_Z, 6);
    }

    private void quays() {
        Figure spans = add(Inks.RUST, Inks.INK, 0.7f);
        Canals.FOOTBRIDGES.forEach(spans::box);
        Figure islands = add(Inks.PAVEMENT, Inks.INK, 1.6f);
        Canals.ISLANDS.forEach(islands::box);
    }

    private void farmland() {
        Plot fields = FarmIsland.FIELDS;
        for (int strip = 0; strip < FarmIsland.STRIPS; strip++) {
            float north = fields.minZ() + strip * FarmIsland.STRIP_WIDTH;
            int crop = strip % 2 == 0 ? Inks.GOLD : Inks.mix(Inks.FOREST, Inks.WOOD, strip / 6f);
            add(crop, Inks.INK, 0.5f).box(fields.minX(), north, fields.maxX(), north + FarmIsland.STRIP_WIDTH);
        }
        add(0, Inks.WOOD, 1.2f).box(FarmIsland.PADDOCK);
    }

    private void ship() {
        Figure hull = add(Inks.WOOD, Inks.INK, 1);
        List<PirateShip.Bay> bays = PirateShip.HULL;
        for (PirateShip.Bay bay : bays) {
            hull.to(PirateShip.X + bay.foreHalfBeam(), PirateShip.Z + bay.fore());
            hull.to(PirateShip.X + bay.aftHalfBeam(), PirateShip.Z + bay.aft());
        }
        for (int i = bays.size() - 1; i >= 0; i--) {
            hull.to(
                    PirateShip.X - bays.get(i).aftHalfBeam(),
                    PirateShip.Z + bays.get(i).aft());
        }
        hull.close();
        for (PirateShip.Mast mast : PirateShip.MASTS) {
            add(Inks.PAPER, Inks.INK, 0.8f).box(Plot.around(PirateShip.X, PirateShip.Z + mast.z() - 2, 22, 4.5f));
        }
    }

    private void bridge() {
        Plot deck = new Plot(Bridge.APPROACH.minX(), -Bridge.HALF_DECK, Bridge.EAST, Bridge.HALF_DECK);
        add(Inks.SHADOW, 0, 0).box(Bridge.WEST, 0, Bridge.EAST, Bridge.HALF_DECK + 8);
        add(Inks.PAVEMENT, Inks.INK, 1.4f).box(deck);
        add(Inks.ROAD, 0, 0).box(deck.inset(-1, Bridge.HALF_DECK - Bridge.HALF_ROAD));
        Figure hangers = add(0, Inks.RUST, 0.7f);
        Figure cables = add(0, Inks.RUST, 2);
        for (int side = -1; side <= 1; side += 2) {
            float z = side * Bridge.CABLE_Z;
            float first = Bridge.MIDDLE - Bridge.TO_PYLON;
            cables.from(first, z);
            for (float x = first; x <= Bridge.MIDDLE + Bridge.TO_PYLON; x += Bridge.HANGER_SPACING / 2) {
                float cable = leaned(Bridge.cableHeight(x), z);
                cables.to(x, cable);
                hangers.from(x, z).to(x, cable);
            }
        }
        for (int side = -1; side <= 1; side += 2) {
            float x = Bridge.MIDDLE + side * Bridge.TO_TOWER;
            add(Inks.RUST, Inks.INK, 1.2f).box(x - 4, leaned(Bridge.TOWER_TOP, -Bridge.LEG_Z), x + 4, Bridge.LEG_Z + 3);
        }
    }

    /** Seen from the side, since from above it would be a line. */
    private void wheel() {
        float radius = Landmarks.WHEEL_RADIUS / 2;
        add(0, Inks.INK, 3).circle(Landmarks.WHEEL_X, Landmarks.WHEEL_Z, radius);
        Figure rim = add(0, Inks.PAPER, 1.2f).circle(Landmarks.WHEEL_X, Landmarks.WHEEL_Z, radius);
        Figure cars = add(0xFF000000 | Neon.PINK, Inks.INK, 0.7f);
        for (int degrees = 0; degrees < 360; degrees += 30) {
            Vector2 end = new Vector2(radius, 0).rotateDeg(degrees).add(Landmarks.WHEEL_X, Landmarks.WHEEL_Z);
            rim.from(Landmarks.WHEEL_X, Landmarks.WHEEL_Z).to(end.x, end.y);
            cars.circle(end.x, end.y, 3);
        }
    }

    private void crag(Crag crag) {
        if (crag.top() < SEA) {
            return;
        }
        Figure foot = add(Inks.mix(Inks.ROCK, Inks.SHADE, 0.5f), Inks.INK, 1);
        Figure top = add(Inks.ROCK, Inks.INK, 0.8f);
        for (int i = 0; i < Crag.CORNERS; i++) {
            Vector2 corner = crag.corner(i);
            foot.to(corner.x, corner.y);
            top.to(corner.x, leaned(crag.top(), corner.y));
        }
        foot.close();
        top.close();
    }

    private void trees(List<Prop> props) {
        Figure shadows = add(Inks.SHADOW, 0, 0);
        Figure outlines = add(0, 0xFF1F4A48, 1.1f);
        Figure green = add(Inks.FOREST, 0, 0);
        Figure pink = add(Inks.BLOSSOM, 0, 0);
        Figure lit = add(0x70E6F08A, 0, 0);
        for (Prop prop : props) {
            for (Solid box : prop.kind().boxes) {
                if (box.kind() == Solid.Kind.FOLIAGE) {
                    float radius = 0.62f * box.width() * prop.scale();
                    shadows.circle(prop.x() + radius * 0.7f, prop.z() + radius * 0.35f, radius);
                    outlines.circle(prop.x(), prop.z(), radius);
                    (prop.kind() == PropKind.CHERRY ? pink : green).circle(prop.x(), prop.z(), radius);
                    lit.circle(prop.x() - radius * 0.3f, prop.z() - radius * 0.25f, radius * 0.5f);
                }
            }
        }
    }

    private Figure add(int fill, int ink, float inkMetres) {
        Figure figure = new Figure(fill, ink, inkMetres);
        figures.add(figure);
        return figure;
    }
}
