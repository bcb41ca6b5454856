package shadeverse.art.harbor;

import static shadeverse.sim.city.Building.PARAPET_HEIGHT;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.city.Boxes;
import shadeverse.art.city.Facade;
import shadeverse.art.city.Style;
import shadeverse.art.city.TrimTiles;
import shadeverse.art.city.Wall;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.Crown;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.harbor.Landmarks;
import shadeverse.sim.harbor.Sign;
import shadeverse.sim.harbor.Tower;
import shadeverse.sim.world.Solid;

/** Dresses one tower. Each storey of the stack has its own wall and colour, and ends in eaves or a line of neon. */
final class TowerArt {
    static final int GOLD = 0xFFC35C;
    static final int JADE = 0x35A08C;
    static final int VERMILION = 0xCB4632;

    private static final int[] LACQUERS = {VERMILION, VERMILION, 0xA33A3C, 0x7A4A3C, 0x2F6B68};
    private static final int[] GLAZES = {JADE, JADE, 0x2E7FA0, 0x55628C, 0xC98A3E, 0x3E6E78};
    private static final int[] CONCRETES = {0x4A7C80, 0x5C5A8E, 0x84526C, 0x466490, 0x9C705E, 0x6A8878};
    private static final int[] CABINS = {0xB4B2C6, 0x7078A4, 0xC58468, 0x4F8490};
    private static final int[] FRAMES = {0x424C80, 0x32626E, 0x5E4478};
    private static final int[] DECKS = {0x77738C, 0x6C8486, 0x8C7478};

    private final Tower tower;
    private final Building body;
    private final List<Sign> signs;
    private final Scenery scenery;
    private final TowerParts parts;
    private final Dice random;
    private final int glaze;

    TowerArt(Tower tower, List<Sign> allSigns, Scenery scenery) {
        this.tower = tower;
        this.scenery = scenery;
        body = tower.body();
        parts = new TowerParts(scenery);
        random = new Dice(body.seed());
        glaze = Style.pick(random, GLAZES);
        signs = new ArrayList<>(allSigns);
        signs.removeIf(sign -> !hangsHere(sign));
    }

    void build() {
        for (Solid mass : body.masses()) {
            dress(mass);
            scenery.occluders.add(mass);
            scenery.casters.add(mass);
        }
        for (Sign sign : signs) {
            SignArt.build(sign, parts, scenery);
        }
        scenery.groundLight.darken(Plot.under(body.base()), 3, 0.3f);
    }

    private boolean hangsHere(Sign sign) {
        Solid box = sign.box();
        Wall front = Wall.of(Plot.under(box), sign.wall());
        float behind = -(sign.wall().outX == 0 ? box.depth() : box.width()) - 0.1f;
        return Plot.under(body.base()).contains(front.x(0, behind), front.z(0, behind));
    }

    private void dress(Solid mass) {
        Plot plot = Plot.under(mass);
        boolean podium = mass.equals(body.base());
        boolean highest = mass.equals(body.top());
        boolean hipped = highest && body.crown() == Crown.PYRAMID;
        Style style = podium ? style(TowerTiles.GALLERY, GOLD, LACQUERS) : storey();
        boolean eaved =
                podium || hipped || (!style.tiles().field().equals(TowerTiles.DIAGRID) && random.nextInt(5) < 3);
        Eaves eaves = new Eaves(glaze, podium ? GOLD : tower.neon(), podium ? 2.1f : hipped ? 3.4f : 2.4f);
        float lip = mass.maxY() + PARAPET_HEIGHT;
        for (Side side : Side.ALL) {
            Wall wall = Wall.of(plot, side);
            Facade facade = new Facade(wall, style, mass.minY(), mass.maxY(), podium ? body.streetSides() : Side.ALL);
            face(facade, podium, hipped);
            if (!hipped) {
                parapet(facade);
            }
            if (eaved && facade.free()) {
                eaves.along(podium ? parts.middling() : parts.bold(), wall, facade.leftEnd(), facade.rightEnd(), lip);
            }
            if (!podium && (highest || !eaved)) {
                neonLine(wall, mass.maxY() + (eaved ? 0 : 0.3f));
            }
            if (podium && facade.free()) {
                new Arcade(facade, parts, scenery, random).build();
            } else if (!podium && body.streetSides().contains(side)) {
                new Additions(facade, signs, parts.fine(), random).build();
            }
        }
        if (hipped) {
            float ridge = mass.maxY() + Landmarks.roofRise(plot) + 0.4f;
            eaves.hip(scenery.part(Part.ALWAYS), plot, lip, ridge);
            eaves.ribs(parts.middling(), plot, lip, ridge);
        } else {
            Boxes.top(
                    (highest ? parts.roofs() : parts.bold())
                            .tile(TrimTiles.PAVERS)
                            .tint(style.roof())
                            .trim(style.roof()),
                    mass);
        }
    }

    private Style storey() {
        int roll = random.nextInt(9);
        return roll < 4
                ? style(TowerTiles.TENEMENT, tower.neon(), CONCRETES)
                : roll < 7
                        ? style(TowerTiles.CAPSULES, tower.neon(), CABINS)
                        : style(TowerTiles.DIAGRID, tower.neon(), FRAMES);
    }

    private Style style(Tile field, int trim, int... walls) {
        return new Style(
                Style.Tiles.uniform(Tile.PLAIN, field),
                Style.pick(random, walls),
                trim,
                Style.pick(random, DECKS),
                0,
                0);
    }

    /** One quad, since from the first city a whole tower is a few dozen pixels. */
    private void face(Facade facade, boolean podium, boolean hipped) {
        Wall wall = facade.wall();
        Style style = facade.style();
        Brush brush = parts.face(wall.side()).windows(random.nextInt());
        if (podium && facade.free()) {
            brush.shopWindows();
        }
        brush.tile(style.tiles().field()).tint(style.wall()).trim(style.trim());
        float top = facade.roof() + (hipped ? PARAPET_HEIGHT : 0);
        float bottom = podium ? 0 : facade.bottom();
        Wall.Uv uv = new Wall.Uv(0, Facade.v(bottom), (float) facade.bays() / Tile.CELLS, Facade.v(top));
        wall.panel(brush, 0, bottom, wall.length(), top, 0, uv);
    }

    private void parapet(Facade facade) {
        Wall wall = facade.wall();
        Brush brush = parts.middling()
                .tile(Tile.PLAIN)
                .tint(Pixels.shade(facade.style().wall(), 1.1f));
        brush.retreat(-0.2f * wall.side().outX, -PARAPET_HEIGHT - 0.1f, -0.2f * wall.side().outZ);
        float inner = -Building.PARAPET_THICKNESS;
        Wall.End right = new Wall.End(wall.length(), true);
        wall.moulding(
                brush,
                new Wall.End(0, true),
                right,
                facade.roof(),
                0,
                0,
                0,
                PARAPET_HEIGHT,
                inner,
                PARAPET_HEIGHT,
                inner,
                0);
    }

    /** Its two edges face apart, so that it widens with distance as a wire does. */
    private void neonLine(Wall wall, float y) {
        float half = 0.2f;
        Brush brush = parts.lights(wall, 0.12f).glowing(tower.neon(), 1).wire(half);
        int first = wall.vertex(wall.face(brush, 0, -0.9f, 0.43f), 0, y - half, 0.12f, 0, 0, 1);
        wall.vertex(brush, wall.length(), y - half, 0.12f, 0, 0, 1);
        wall.vertex(wall.face(brush, 0, 0.9f, 0.43f), wall.length(), y + half, 0.12f, 0, 0, 1);
        wall.vertex(brush, 0, y + half, 0.12f, 0, 0, 1);
        brush.wire(0).quad(first, first + 1, first + 2, first + 3);
    }
}
