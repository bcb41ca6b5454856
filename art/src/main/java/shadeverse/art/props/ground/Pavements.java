package shadeverse.art.props.ground;

import static shadeverse.sim.city.StreetGrid.KERB_HEIGHT;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.Terrain;

/** The paved bands: a pavement round each block, and the promenade and quay round the island. */
public final class Pavements {
    private static final int FLAGSTONE = 0xD3C3B2;
    private static final int ODD_FLAGSTONE = 0xC4AC9E;
    private static final int DISTANT_FLAGSTONE = 0xCCBBAB;
    private static final int KERBSTONE = 0xE9E0D2;
    private static final int BRICK = 0xC99A80;
    private static final int ODD_BRICK = 0xB27F6C;
    private static final int QUAY = 0xB8A894;
    private static final int WEED = 0x4A6258;
    private static final float KERB_WIDTH = 0.3f;
    private static final float CORNER_RADIUS = 3;
    private static final int CORNER_STEPS = 3;
    private static final float LONGEST_QUAD = 36;

    /** A point of a rectangle's outline, and how far it moves for each metre that the outline grows. */
    private record Station(Vector2 at, Vector2 out) {}

    /** A line that follows the outline, some way outside it and at some height. */
    private record Contour(float outward, float y) {}

    private Pavements() {}

    public static void around(StreetGrid.Block block, Scenery scenery) {
        Plot core = block.kerb().inset(CORNER_RADIUS);
        Contour back = new Contour(CORNER_RADIUS - KERB_WIDTH, KERB_HEIGHT);
        Contour lip = new Contour(CORNER_RADIUS, KERB_HEIGHT);
        // The paving runs a little way under the walls.
        Plot under = block.lots().inset(0.6f);
        for (Side side : Side.ALL) {
            List<Station> run = run(core, side, true);
            Brush brush = scenery.partSeenFromAbove(Roads.DETAIL_REACH)
                    .tile(GroundTiles.FLAGS)
                    .tint(FLAGSTONE)
                    .trim(ODD_FLAGSTONE);
            Plot edge = block.kerb().strip(side, 0);
            Plot inner = under.strip(side, 0);
            float width = Math.abs(side.outX == 0 ? edge.minZ() - inner.minZ() : edge.minX() - inner.minX());
            Plot strip = block.kerb().strip(side, width);
            scenery.standInFor(brush, Part.ALWAYS)
                    .tint(DISTANT_FLAGSTONE)
                    .floor(strip.minX(), strip.minZ(), strip.maxX(), strip.maxZ(), KERB_HEIGHT);
            for (int i = 1; i < run.size(); i++) {
                Station from = run.get(i - 1);
                Station to = run.get(i);
                int outerFrom = level(brush, from, back);
                int outerTo = level(brush, to, back);
                int innerTo = level(brush, within(under, to), back);
                brush.triangle(outerFrom, outerTo, innerTo);
                if (!from.at().equals(to.at())) {
                    brush.triangle(outerFrom, innerTo, level(brush, within(under, from), back));
                }
            }
            band(brush.tile(Tile.PLAIN).tint(KERBSTONE), run, back, lip);
            wall(brush, run, lip, -0.1f, 1);
        }
    }

    public static void promenade(Scenery scenery) {
        Plot ring = StreetGrid.ringRoad();
        float width = StreetGrid.ISLAND.maxX() - ring.maxX();
        for (Side side : Side.ALL) {
            List<Station> whole = run(ring, side, false);
            for (int i = 1; i < whole.size(); i++) {
                List<Station> run = whole.subList(i - 1, i + 1);
                Brush brush = scenery.partSeenFromAbove(Roads.DETAIL_REACH).tint(KERBSTONE);
                wall(brush, run, top(0), -0.1f, -1);
                band(brush, run, top(0), top(KERB_WIDTH));
                Brush far = scenery.standInFor(brush, Part.ALWAYS).tint(DISTANT_FLAGSTONE);
                band(far, run, top(0), top(6));
                band(far, run, top(width - 3.5f), top(width));
                band(
                        far.tint(Pixels.shade(Pixels.mix(BRICK, ODD_BRICK, 0.25f), 0.96f)),
                        run,
                        top(6),
                        top(width - 3.5f));
                brush.tile(GroundTiles.FLAGS).tint(FLAGSTONE).trim(ODD_FLAGSTONE);
                band(brush, run, top(KERB_WIDTH), top(6));
                band(brush, run, top(width - 3.5f), top(width));
                band(brush.tile(GroundTiles.MASONRY).tint(BRICK).trim(ODD_BRICK), run, top(6), top(width - 3.5f));
                brush = scenery.part(Part.ALWAYS, side).tile(GroundTiles.MASONRY);
                float tideLine = StreetGrid.SEA_LEVEL + 0.6f;
                wall(brush.tint(QUAY).trim(ODD_FLAGSTONE), run, top(width), tideLine, 1);
                wall(brush.tint(WEED).trim(WEED), run, new Contour(width, tideLine), Terrain.seabed(0, 0) - 1, 1);
            }
        }
    }

    private static Contour top(float outward) {
        return new Contour(outward, KERB_HEIGHT);
    }

    /** One side of a rectangle, anticlockwise from above, with its corners mitred or the last one rounded. */
    private static List<Station> run(Plot plot, Side side, boolean rounded) {
        Vector2 out = new Vector2(side.outX, side.outZ);
        Vector2 along = new Vector2(side.outZ, -side.outX);
        Plot line = plot.strip(side, 0);
        float length = line.width() + line.depth();
        int pieces = MathUtils.ceil(length / LONGEST_QUAD);
        List<Station> run = new ArrayList<>();
        for (int i = 0; i <= pieces; i++) {
            Vector2 at =
                    new Vector2(line.centreX(), line.centreZ()).mulAdd(along, length * ((float) i / pieces - 0.5f));
            int mitre = rounded ? 0 : i == 0 ? -1 : i == pieces ? 1 : 0;
            run.add(new Station(at, out.cpy().mulAdd(along, mitre)));
        }
        for (int step = 1; rounded && step <= CORNER_STEPS; step++) {
            run.add(new Station(run.get(pieces).at(), out.cpy().rotateDeg(-90f * step / CORNER_STEPS)));
        }
        return run;
    }

    private static Station within(Plot plot, Station station) {
        Vector2 at = new Vector2(
                MathUtils.clamp(station.at().x, plot.minX(), plot.maxX()),
                MathUtils.clamp(station.at().y, plot.minZ(), plot.maxZ()));
        return new Station(at, Vector2.Zero);
    }

    private static void band(Brush brush, List<Station> run, Contour inner, Contour outer) {
        for (int i = 1; i < run.size(); i++) {
            brush.quad(
                    level(brush, run.get(i - 1), outer),
                    level(brush, run.get(i), outer),
                    level(brush, run.get(i), inner),
                    level(brush, run.get(i - 1), inner));
        }
    }

    private static int level(Brush brush, Station station, Contour contour) {
        Vector2 at = station.at().cpy().mulAdd(station.out(), contour.outward());
        float size = brush.tile().width();
        return brush.normal(0, 1, 0).vertex(at.x, contour.y(), at.y, at.x / size, at.y / size, 1);
    }

    /** A face that drops from a contour, and looks outward (1) or inward (-1). */
    private static void wall(Brush brush, List<Station> run, Contour top, float bottom, int facing) {
        float size = brush.tile().width();
        for (int i = 1; i < run.size(); i++) {
            Station first = run.get(facing > 0 ? i - 1 : i);
            Station second = run.get(facing > 0 ? i : i - 1);
            Vector2 left = first.at().cpy().mulAdd(first.out(), top.outward());
            Vector2 right = second.at().cpy().mulAdd(second.out(), top.outward());
            float length = left.dst(right);
            float u = Math.round(length / size);
            brush.normal((left.y - right.y) / length, 0, (right.x - left.x) / length);
            brush.quad(
                    brush.vertex(left.x, bottom, left.y, 0, bottom / size, 0.7f),
                    brush.vertex(right.x, bottom, right.y, u, bottom / size, 0.7f),
                    brush.vertex(right.x, top.y(), right.y, u, top.y() / size, 1),
                    brush.vertex(left.x, top.y(), left.y, 0, top.y() / size, 1));
        }
    }
}
