package shadeverse.art.harbor;

import static shadeverse.sim.harbor.Canals.QUAY_TOP;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.bridge.SteelTiles;
import shadeverse.art.city.Boxes;
import shadeverse.art.city.FacadeTiles;
import shadeverse.art.city.Wall;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.ground.GroundTiles;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Reach;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.harbor.Canals;
import shadeverse.sim.harbor.Neon;
import shadeverse.sim.world.Solid;

/** The islands' paving and walls, and the bridges between them, high and low. */
final class QuayArt {
    private static final int PAVING = 0x968C94;
    private static final int ODD_PAVING = 0x7E7686;
    private static final int WALL = 0x8E8896;
    private static final int WEED = 0x41584F;
    private static final int COPING = 0xB8ACA6;
    private static final float TIDE_LINE = StreetGrid.SEA_LEVEL + 0.6f;
    private static final int ARCH_PIECES = 8;

    private QuayArt() {}

    static void island(Plot island, Scenery scenery) {
        Solid land = island.raised(Solid.Kind.GROUND, TIDE_LINE, QUAY_TOP);
        Boxes.top(
                scenery.partSeenFromAbove(Part.ALWAYS)
                        .tile(GroundTiles.FLAGS)
                        .tint(PAVING)
                        .trim(ODD_PAVING),
                land);
        Brush underwater = scenery.part(TowerParts.BOLD_REACH)
                .tile(GroundTiles.MASONRY)
                .tint(WEED)
                .trim(WEED);
        for (Side side : Side.ALL) {
            Wall wall = Wall.of(island, side);
            Brush brush = scenery.part(Part.ALWAYS, side).tile(GroundTiles.MASONRY);
            course(brush.tint(WALL).trim(ODD_PAVING), wall, TIDE_LINE, QUAY_TOP);
            course(underwater, wall, Canals.BED, TIDE_LINE);
        }
        Brush coping = scenery.part(TowerParts.FINE_REACH).tint(COPING);
        Boxes.collar(coping, island, QUAY_TOP, 0, 0, -0.4f, 0.15f, -0.3f, 0.15f, 0.03f, -0.6f, 0.03f);
    }

    private static void course(Brush brush, Wall wall, float bottom, float top) {
        float size = brush.tile().width();
        wall.panel(
                brush,
                0,
                bottom,
                wall.length(),
                top,
                0,
                new Wall.Uv(0, bottom / size, Math.round(wall.length() / size), top / size));
    }

    /** A lacquered arch, with a lantern on each corner post. */
    static void footbridge(Plot span, Scenery scenery) {
        boolean eastWest = span.width() > span.depth();
        float length = Math.max(span.width(), span.depth());
        float half = Math.min(span.width(), span.depth()) / 2;
        Mesh walk = arch(length, half, 0, -half, 0).each(v -> {
            v.u = v.position.x / 3;
            v.v = 0.1f + v.position.z / 16;
        });
        Mesh frame = arch(length, -half, -0.6f, half, -0.6f);
        Mesh beam = arch(length, half, -0.6f, half, 0.12f);
        beam.add(arch(length, half, 0.12f, half - 0.2f, 0.12f), arch(length, half - 0.2f, 0.12f, half - 0.2f, 0));
        beam.add(Forms.twoSided(arch(length, half - 0.1f, 0.85f, half - 0.1f, 1.03f)));
        Mesh posts = Forms.twoSided(arch(length, half - 0.1f, 0.45f, half - 0.1f, 0.54f));
        Mesh lights = new Mesh();
        for (int post = 0; post <= ARCH_PIECES; post++) {
            float share = (float) post / ARCH_PIECES;
            boolean end = post % ARCH_PIECES == 0;
            float x = (share - 0.5f) * length;
            posts.add(Forms.block(0.2f, end ? 1.7f : 1.2f, 0.24f).move(x, Canals.archHeight(share), half - 0.1f));
            if (end) {
                lights.add(Forms.bead(0.3f).move(x, QUAY_TOP + 1.95f, half - 0.1f));
            }
        }
        frame.add(Forms.around(2, beam));
        Matrix4 placement = Brush.placement(span.centreX(), 0, span.centreZ(), eastWest ? 0 : 90, 1);
        Brush brush = scenery.part(TowerParts.MIDDLING_REACH);
        brush.model(Forms.coloured(walk, Finishes.WOOD, Finishes.WOOD), placement, Finishes.BOARDS);
        brush.model(frame.paint(TowerArt.VERMILION).glow(0.12f), placement);
        posts.paint(TowerArt.VERMILION)
                .glow(0.12f)
                .add(lights.paint(Finishes.LAMP).glow(1));
        scenery.near(span.centreX(), 0, span.centreZ(), Reach.MIDDLE.metres).model(Forms.around(2, posts), placement);
        scenery.groundLight.shine(span.inset(1), 4, Neon.LANTERN, 0.35f);
    }

    /** A strip along the arch, between two lines that are each given by a z and a height above the walk. */
    private static Mesh arch(float length, float z0, float y0, float z1, float y1) {
        return Shapes.sheet(ARCH_PIECES + 1, 2, (column, row) -> {
            float share = (float) column / ARCH_PIECES;
            return new Vector3(
                    (share - 0.5f) * length, Canals.archHeight(share) + (row == 0 ? y0 : y1), row == 0 ? z0 : z1);
        });
    }

    static void skybridge(Solid span, int neon, Scenery scenery) {
        Brush brush = scenery.part(Reach.ROOFTOP.metres).shopWindows();
        Plot plot = Plot.under(span);
        for (Side side :
                span.width() > span.depth() ? List.of(Side.NORTH, Side.SOUTH) : List.of(Side.EAST, Side.WEST)) {
            Wall wall = Wall.of(plot, side);
            brush.tile(TowerTiles.GALLERY).tint(TowerArt.VERMILION).trim(TowerArt.GOLD);
            float bays = Math.round(wall.length() / FacadeTiles.BAY);
            wall.panel(
                    brush, 0, span.minY(), wall.length(), span.maxY(), 0, new Wall.Uv(0, 0, bays / Tile.CELLS, 0.58f));
            new Eaves(TowerArt.JADE, neon, 1.1f)
                    .along(brush, wall, Wall.End.cut(0), Wall.End.cut(wall.length()), span.maxY());
        }
        Boxes.top(brush.tile(TowerTiles.ROOF).tint(TowerArt.JADE), span);
        Boxes.underside(brush.tile(SteelTiles.TRUSS).tint(0x55507A).trim(neon), span);
        scenery.casters.add(span);
    }
}
