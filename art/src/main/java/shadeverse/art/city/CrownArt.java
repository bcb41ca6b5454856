package shadeverse.art.city;

import com.badlogic.gdx.math.Vector2;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Reach;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.Crown;
import shadeverse.sim.city.CrownPiece;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.world.Solid;

/** The crowns that give the skyline its shape. */
final class CrownArt {
    private static final int GOLD = 0xF0BE5A;
    private static final int LAMPLIGHT = 0xFFD28A;
    private static final int BEACON = 0xFF3B3B;
    private static final int HALO = 0x2DE2FF;

    private final Crown crown;
    private final Style style;
    private final Scenery scenery;
    private final Brush brush;
    private final int metal;

    CrownArt(Building building, Style style, Scenery scenery, Dice random) {
        this.style = style;
        this.scenery = scenery;
        crown = building.crown();
        brush = scenery.part(Part.ALWAYS).windows(building.seed());
        metal = switch (crown) {
            case SPIRE -> GOLD;
            case CLOCK -> Style.VERDIGRIS;
            case MANSARD -> Style.pick(random, Style.SLATE, Style.SLATE, Style.VERDIGRIS);
            default -> Style.pick(random, Style.VERDIGRIS, Style.TERRACOTTA, Style.SLATE);
        };
    }

    void build(CrownPiece piece) {
        Solid box = piece.box();
        switch (piece.shape()) {
            case BLOCK -> block(box);
            case TAPER -> taper(box);
            case MAST -> mast(box);
        }
    }

    private void block(Solid box) {
        Plot plot = Plot.under(box);
        // A mansard leans in, crossing its box halfway up.
        float lean = crown == Crown.MANSARD ? 0.8f : 0;
        float lip = 0.25f - lean;
        for (Side side : Side.ALL) {
            Wall wall = Wall.of(plot, side);
            Wall.End left = new Wall.End(0, true);
            Wall.End right = new Wall.End(wall.length(), true);
            if (crown == Crown.MANSARD) {
                brush.tile(TrimTiles.MANSARD).tint(metal).trim(style.trim());
            } else {
                brush.tile(crown == Crown.CLOCK ? TrimTiles.CLOCK : TrimTiles.LANTERN)
                        .tint(style.wall());
                brush.trim(crown == Crown.HALO ? HALO : LAMPLIGHT);
            }
            wall.moulding(brush, left, right, box.minY(), lean, 0, -lean, box.height() - 0.3f);
            wall.moulding(
                    brush.tile(Tile.PLAIN).tint(style.trim()),
                    left,
                    right,
                    box.maxY(),
                    -lean,
                    -0.3f,
                    lip,
                    -0.3f,
                    lip,
                    0);
        }
        Plot top = plot.inset(-lip);
        brush.tile(TrimTiles.FELT).tint(style.roof()).floor(top.minX(), top.minZ(), top.maxX(), top.maxZ(), box.maxY());
        scenery.casters.add(plot.inset(lean).raised(box.kind(), box.minY(), box.maxY()));
    }

    private void taper(Solid box) {
        Tile tile = TrimTiles.SEAMED_METAL;
        brush.tile(tile).tint(metal);
        for (Side side : Side.ALL) {
            Wall wall = Wall.of(Plot.under(box), side);
            float run = Wall.of(Plot.under(box), side.toTheRight()).length() / 2;
            float slant = Vector2.len(run, box.height());
            float halfU = wall.length() / 2 / tile.width();
            wall.face(brush, 0, run / slant, box.height() / slant)
                    .triangle(
                            wall.vertex(brush, 0, box.minY(), 0, -halfU, 0, 0.8f),
                            wall.vertex(brush, wall.length(), box.minY(), 0, halfU, 0, 0.8f),
                            wall.vertex(brush, wall.length() / 2, box.maxY(), -run, 0, slant / tile.height(), 1));
        }
        Mesh cone = Shapes.lathe(4, 0, 0, Math.min(box.width(), box.depth()) * 0.68f, 0, 0, box.height());
        scenery.casters.add(cone, Brush.placement(box.centreX(), box.minY(), box.centreZ(), 45, 1));
        Mesh finial =
                Shapes.lathe(4, 0.25f, -1, 0.55f, 0.3f, 0.15f, 0.9f, 0, 3.5f).paint(GOLD);
        scenery.part(Reach.DISTANT.metres)
                .model(finial, Brush.placement(box.centreX(), box.maxY(), box.centreZ(), 0, 1));
    }

    private void mast(Solid box) {
        float height = box.height();
        Mesh mast = Shapes.lathe(3, 0.65f, 0, 0.32f, height * 0.4f, 0.12f, height)
                .paint(crown == Crown.SPIRE ? GOLD : Style.CHALK);
        mast.add(Shapes.lathe(4, 0, -0.5f, 0.5f, 0, 0, 0.5f)
                .paint(BEACON)
                .glow(1)
                .move(0, height, 0));
        if (crown == Crown.HALO) {
            mast.add(ring(9.5f).move(0, 5, 0), ring(6).move(0, 10.5f, 0), ring(3).move(0, 15.5f, 0));
        }
        place(mast, box, box.minY());
    }

    /** A ring of light on spokes. */
    private static Mesh ring(float radius) {
        Mesh spokes = Shapes.box(2 * radius, 0.25f, 0.25f, 0).add(Shapes.box(0.25f, 0.25f, 2 * radius, 0));
        return Shapes.lathe(14, radius - 0.5f, 0, radius, -0.55f, radius + 0.5f, 0, radius, 0.55f, radius - 0.5f, 0)
                .paint(HALO)
                .glow(1)
                .add(spokes.paint(Style.CHALK));
    }

    private void place(Mesh mesh, Solid over, float y) {
        brush.tint(0xFFFFFF).model(mesh, Brush.placement(over.centreX(), y, over.centreZ(), 0, 1));
    }
}
