package shadeverse.art.bridge;

import static shadeverse.sim.bridge.Bridge.HALF_DECK;
import static shadeverse.sim.bridge.Bridge.LAMP_SPACING;
import static shadeverse.sim.bridge.Bridge.MIDDLE;
import static shadeverse.sim.bridge.Bridge.TRUSS_DEPTH;
import static shadeverse.sim.bridge.Bridge.deckHeight;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.city.Boxes;
import shadeverse.art.city.Wall;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.ground.GroundTiles;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Reach;
import shadeverse.art.props.street.Lamps;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.scenery.Wires;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.world.Solid;

/** The bridge's road, the girders and abutments under it, and its railings and lamps. */
final class DeckArt {
    private static final int ASPHALT = 0x8C8590;
    private static final int PAINT = 0xFFE4B4;
    private static final float SEABED = -30;
    private static final float RAILING_Z = HALF_DECK - 0.2f;

    /** A ramp is drawn in pieces this long, which keeps within 0.05 m of its curve. */
    private static final float RAMP_PIECE = 10;

    private DeckArt() {}

    static void lay(Scenery scenery) {
        Mesh lamp = lamp();
        Mesh banners = Lamps.banners(0x25B0AA).scale(1, 1.2f, 1.35f).move(0, 0.6f * Bridge.LAMP_HEIGHT - 3.2f, 0);
        for (float x = Bridge.WEST; x < Bridge.EAST; x += LAMP_SPACING) {
            Brush far = scenery.part(Part.ALWAYS);
            Brush near = scenery.part(Reach.FAR.metres);
            Brush close = scenery.part(Reach.MIDDLE.metres);
            float piece = Math.abs(x + LAMP_SPACING / 2 - MIDDLE) < Bridge.TO_RAMP ? LAMP_SPACING : RAMP_PIECE;
            for (float from = x; from < x + LAMP_SPACING; from += piece) {
                for (int side = -1; side <= 1; side += 2) {
                    road(far, from, from + piece, side * HALF_DECK, 0);
                    flank(far, near, from, from + piece, side);
                    handrail(close, from, from + piece, side * RAILING_Z);
                }
                underside(scenery, far, from, from + piece);
            }
            for (int side = -1; side <= 1; side += 2) {
                float post = x + LAMP_SPACING / 4;
                Matrix4 placement =
                        Brush.placement(post, deckHeight(post), side * (HALF_DECK - 0.3f), side > 0 ? 0 : 180, 1);
                near.tint(0xFFFFFF).wire(0.15f).model(lamp, placement);
                near.wire(0).model(banners, placement, Lamps.BANNERS);
                for (float hanger = x; hanger < x + LAMP_SPACING; hanger += Bridge.HANGER_SPACING) {
                    outrigger(close, hanger, side);
                }
            }
        }
        approach(scenery.part(Reach.ROOFTOP.metres));
    }

    /** The road goes on over the promenade, and dips to the ring road just past the kerb. */
    private static void approach(Brush brush) {
        float kerb = Bridge.APPROACH.minX();
        for (int side = -1; side <= 1; side += 2) {
            road(brush, kerb - 0.1f, Bridge.WEST, side * Bridge.HALF_ROAD, 0);
            road(brush, kerb - 1.2f, kerb - 0.1f, side * Bridge.HALF_ROAD, 0.22f);
        }
    }

    /** From the centre line to {@code edge}, with its west end lowered by {@code dip}. */
    private static void road(Brush brush, float from, float to, float edge, float dip) {
        brush.tile(SteelTiles.DECK).tint(ASPHALT).trim(PAINT);
        int first = 0;
        for (int corner = 0; corner < 4; corner++) {
            float x = corner < 2 ? from : to;
            float z = corner == 1 || corner == 2 ? Math.max(edge, 0) : Math.min(edge, 0);
            Vector3 up = new Vector3(deckHeight(x - 1) - deckHeight(x + 1), 2, 0).nor();
            float v = (x - Bridge.WEST) / LAMP_SPACING + 0.25f;
            float u = 0.004f + 0.99f * Math.abs(z) / HALF_DECK;
            first = brush.normal(up.x, up.y, 0).vertex(x, deckHeight(x) - (corner < 2 ? dip : 0), z, u, v, 1) - corner;
        }
        brush.quad(first, first + 1, first + 2, first + 3);
    }

    private static void flank(Brush far, Brush near, float from, float to, int side) {
        if (onAbutment(from, to)) {
            far.tile(GroundTiles.MASONRY).tint(BridgeArt.STONE).trim(Pixels.shade(BridgeArt.STONE, 0.88f));
            band(far, from, to, side * HALF_DECK, SEABED, 0);
        } else {
            far.tile(SteelTiles.TRUSS).tint(BridgeArt.RED).trim(BridgeArt.FLOODLIGHT);
            band(far, from, to, side * HALF_DECK, -TRUSS_DEPTH, 0);
        }

        near.tile(Finishes.RAILING).tint(BridgeArt.RED).sway(0).retreat(0, -Bridge.RAILING_HEIGHT, 0);
        band(near.soft(true), from, to, side * RAILING_Z, 0, Finishes.RAILING.height());
        near.soft(false);
    }

    private static void handrail(Brush brush, float from, float to, float z) {
        float rail = Bridge.RAILING_HEIGHT - 0.12f;
        Wires.rod(
                brush.glowing(BridgeArt.RED, 0.15f),
                0.16f,
                from,
                deckHeight(from) + rail,
                z,
                to,
                deckHeight(to) + rail,
                z);
    }

    /** An upright strip that follows the deck and faces away from it. Heights are measured from the road. */
    private static void band(Brush brush, float from, float to, float z, float bottom, float top) {
        float left = z > 0 ? from : to;
        float right = z > 0 ? to : from;
        float u = Math.round((to - from) / brush.tile().width());
        float v = (top - bottom) / brush.tile().height();
        brush.normal(0, 0, Math.signum(z))
                .quad(
                        brush.vertex(left, deckHeight(left) + bottom, z, 0, 0, 0.8f),
                        brush.vertex(right, deckHeight(right) + bottom, z, u, 0, 0.8f),
                        brush.vertex(right, deckHeight(right) + top, z, u, v, 1),
                        brush.vertex(left, deckHeight(left) + top, z, 0, v, 1));
    }

    private static void underside(Scenery scenery, Brush brush, float from, float to) {
        Plot plot = new Plot(from, -HALF_DECK, to, HALF_DECK);
        float lowest = Math.min(deckHeight(from), deckHeight(to));
        scenery.casters.add(plot.inset(0, 0.2f).raised(Solid.Kind.GROUND, lowest - TRUSS_DEPTH + 1.4f, lowest - 0.3f));
        if (onAbutment(from, to)) {
            if (!onAbutment(from - RAMP_PIECE, from) || !onAbutment(to, to + RAMP_PIECE)) {
                brush.tile(GroundTiles.MASONRY).tint(BridgeArt.STONE);
                Boxes.walls(brush, plot.inset(0, 0.1f).raised(Solid.Kind.GROUND, SEABED, lowest - 0.1f));
            }
            return;
        }
        float u = (to - from) / SteelTiles.TRUSS.width();
        brush.tile(SteelTiles.TRUSS).tint(BridgeArt.RED).normal(0, -1, 0);
        brush.quad(
                brush.vertex(from, deckHeight(from) - TRUSS_DEPTH, -HALF_DECK, 0, 0, 0.7f),
                brush.vertex(to, deckHeight(to) - TRUSS_DEPTH, -HALF_DECK, u, 0, 0.7f),
                brush.vertex(to, deckHeight(to) - TRUSS_DEPTH, HALF_DECK, u, 4, 0.7f),
                brush.vertex(from, deckHeight(from) - TRUSS_DEPTH, HALF_DECK, 0, 4, 0.7f));
    }

    private static boolean onAbutment(float from, float to) {
        return Math.abs((from + to) / 2 - MIDDLE) > Bridge.TO_ABUTMENT;
    }

    /** The bracket that a hanger holds the deck by. */
    private static void outrigger(Brush brush, float x, int side) {
        if (Bridge.hangsAt(x)) {
            Wall wall = Wall.of(Plot.around(x, 0, 0.8f, 2 * HALF_DECK), side > 0 ? Side.SOUTH : Side.NORTH);
            wall.sinking(brush.tile(SteelTiles.TREAD).tint(Pixels.shade(BridgeArt.RED, 1.15f)), 2);
            wall.moulding(
                    brush,
                    Wall.End.cut(0),
                    Wall.End.cut(0.8f),
                    deckHeight(x),
                    0,
                    -3,
                    1.9f,
                    -0.9f,
                    1.9f,
                    -0.3f,
                    0,
                    -0.3f);
        }
    }

    /** Half an arch, which leans north over the road. The middle is left open for whoever swings through. */
    private static Mesh lamp() {
        float height = Bridge.LAMP_HEIGHT;
        float tip = Bridge.HALF_ROAD - 1 - HALF_DECK + 0.3f;
        Mesh arm = Shapes.loft(
                4,
                Ring.round(0, 0, 0, 0.27f),
                Ring.round(0, 0.6f * height, 0, 0.24f),
                Ring.round(0, 0.77f * height, 0.1f * tip, 0.21f),
                Ring.round(0, 0.9f * height, 0.32f * tip, 0.18f),
                Ring.round(0, 0.98f * height, 0.65f * tip, 0.15f),
                Ring.round(0, height, tip, 0.1f));
        Mesh hood = Shapes.lathe(7, 0.7f, -0.5f, 0.4f, -0.05f, 0, 0.15f).move(0, height, tip);
        Mesh glass = Shapes.lathe(7, 0, -1.1f, 0.42f, -0.9f, 0.56f, -0.5f).move(0, height, tip);
        return arm.add(hood)
                .paint(BridgeArt.RED)
                .glow(0.2f)
                .add(glass.paint(Finishes.LAMP).glow(1));
    }
}
