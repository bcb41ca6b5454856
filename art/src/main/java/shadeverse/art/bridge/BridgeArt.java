package shadeverse.art.bridge;

import static shadeverse.sim.bridge.Bridge.CABLE_Z;
import static shadeverse.sim.bridge.Bridge.HANGER_SPACING;
import static shadeverse.sim.bridge.Bridge.MIDDLE;
import static shadeverse.sim.bridge.Bridge.TO_PYLON;
import static shadeverse.sim.bridge.Bridge.TO_TOWER;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.city.Boxes;
import shadeverse.art.city.Wall;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.ground.GroundTiles;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.scenery.Wires;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.world.Solid;

/** The bridge's towers and cables. */
public final class BridgeArt {
    static final int RED = 0xD8442F;
    static final int FLOODLIGHT = 0xFF6238;
    static final int STONE = 0xCDBBA6;

    private static final int HANGER = 0xE0664C;
    private static final int PEARL = 0xFFE6B8;
    private static final float CABLE_RADIUS = 0.62f;
    private static final float LAMP_LIFT = 1.15f;
    private static final float GLOBE_REACH = 60;
    private static final float TRIM_REACH = 200;
    private static final float BRACKET_REACH = 420;
    private static final float HANGER_REACH = 440;

    private BridgeArt() {}

    public static List<Runnable> slices(Bridge bridge, Scenery scenery) {
        return List.of(() -> DeckArt.lay(scenery), () -> towers(bridge, scenery), () -> {
            for (int side = -1; side <= 1; side += 2) {
                cable(scenery, side * CABLE_Z, MIDDLE - TO_PYLON, MIDDLE - TO_TOWER);
                cable(scenery, side * CABLE_Z, MIDDLE - TO_TOWER, MIDDLE + TO_TOWER);
                cable(scenery, side * CABLE_Z, MIDDLE + TO_TOWER, MIDDLE + TO_PYLON);
            }
        });
    }

    private static void towers(Bridge bridge, Scenery scenery) {
        for (Solid pier : bridge.masonry()) {
            Brush brush = scenery.part(Part.ALWAYS)
                    .tile(GroundTiles.MASONRY)
                    .tint(STONE)
                    .trim(Pixels.shade(STONE, 0.88f));
            Boxes.walls(brush, pier);
            Boxes.top(brush, pier);
            Boxes.collar(
                    trim(scenery, pier).tint(Finishes.STONE),
                    Plot.under(pier),
                    pier.maxY(),
                    0.6f,
                    0,
                    -1.2f,
                    0.5f,
                    -0.7f,
                    0.5f,
                    0,
                    0,
                    0);
            scenery.casters.add(pier);
        }
        for (Solid stage : bridge.steel()) {

            for (Side side : Side.ALL) {
                Boxes.wall(plates(scenery, side), stage, side);
            }
            Boxes.top(
                    scenery.partSeenFromAbove(Part.ALWAYS)
                            .tile(SteelTiles.TREAD)
                            .tint(RED),
                    stage);
            Brush trim = trim(scenery, stage).glowing(RED, 0.12f);
            Boxes.collar(trim, Plot.under(stage), stage.maxY(), 0.6f, 0, -1.6f, 0.45f, -1, 0.45f, 0, 0, 0);
            if (stage.maxY() == Bridge.TOWER_TOP || stage.maxY() == Bridge.PYLON_TOP) {
                beacon(scenery, trim, stage);
            }
            scenery.casters.add(stage);
        }
        for (Solid beam : bridge.portals()) {
            portal(scenery, beam);
        }
    }

    private static Brush plates(Scenery scenery, Side facing) {
        return scenery.part(Part.ALWAYS, facing)
                .tile(SteelTiles.PLATES)
                .tint(RED)
                .trim(FLOODLIGHT);
    }

    private static Brush trim(Scenery scenery, Solid solid) {
        return scenery.near(solid.centreX(), 0, 0, TRIM_REACH);
    }

    /** A mast at the outer edge, which leaves the top free to stand on. */
    private static void beacon(Scenery scenery, Brush near, Solid top) {
        float z = top.centreZ() + Math.signum(top.centreZ()) * (top.depth() / 2 - 0.5f);
        Wires.rod(near, 0.22f, top.centreX(), top.maxY(), z, top.centreX(), top.maxY() + 5, z);
        lamp(scenery, scenery.part(Part.ALWAYS), Finishes.BEACON, new Vector3(top.centreX(), top.maxY() + 5, z));
    }

    /** A point of light from afar, inside a globe from close by. */
    private static void lamp(Scenery scenery, Brush far, int rgb, Vector3 centre) {
        Wires.bulb(far.glowing(rgb, 1), 0.6f, centre);
        Mesh globe = Shapes.lathe(7, 0, -0.8f, 0.56f, -0.56f, 0.8f, 0, 0.56f, 0.56f, 0, 0.8f)
                .paint(rgb)
                .glow(1);
        scenery.near(centre.x, centre.y, 0, GLOBE_REACH).wire(0.01f).model(globe, new Matrix4().translate(centre));
    }

    /** Stepped brackets under each end make the opening an arch. */
    private static void portal(Scenery scenery, Solid beam) {

        Boxes.wall(plates(scenery, Side.WEST), beam, Side.WEST);
        Boxes.wall(plates(scenery, Side.EAST), beam, Side.EAST);

        Brush trim = scenery.near(beam.centreX(), 0, 0, BRACKET_REACH).glowing(RED, 0.3f);
        Boxes.top(scenery.partSeenFromAbove(Part.ALWAYS).tile(SteelTiles.TREAD).tint(RED), beam);
        Boxes.underside(trim, beam);
        for (Side side : List.of(Side.NORTH, Side.SOUTH)) {
            Wall leg =
                    Wall.of(Plot.around(beam.centreX(), side.outZ * -(beam.maxZ() + 1), beam.width() - 0.6f, 2), side);
            leg.moulding(
                    leg.sinking(trim, 5),
                    Wall.End.cut(0),
                    Wall.End.cut(leg.length()),
                    beam.minY(),
                    0,
                    -7,
                    0.8f,
                    -3.4f,
                    2.2f,
                    -1.2f,
                    4.6f,
                    0);
        }
        scenery.casters.add(beam);
    }

    private static void cable(Scenery scenery, float z, float from, float to) {
        int bays = Math.round((to - from) / HANGER_SPACING);
        Vector3[] points = new Vector3[bays + 1];
        Ring[] shadow = new Ring[bays + 1];
        Brush far = scenery.part(Part.ALWAYS);
        for (int i = 0; i <= bays; i++) {
            float x = from + i * HANGER_SPACING;
            float y = Bridge.cableHeight(x) - CABLE_RADIUS;
            points[i] = new Vector3(x, y, z);
            shadow[i] = Ring.round(x, y, z, 0.8f * CABLE_RADIUS);
            if (Bridge.hangsAt(x)) {
                Brush near = scenery.near(x, 0, 0, HANGER_REACH).glowing(HANGER, 0.2f);
                Wires.rod(near, 0.13f, x, Bridge.deckHeight(x) - 1, z, x, y, z);
                lamp(scenery, far, PEARL, new Vector3(x, y + LAMP_LIFT, z));
            }
            if (i > 0) {
                Vector3 between = points[i].cpy().lerp(points[i - 1], 0.5f).add(0, LAMP_LIFT, 0);
                lamp(scenery, scenery.near(x, 0, 0, TRIM_REACH), PEARL, between);
            }
        }
        Wires.run(far.glowing(RED, 0.3f), 3, CABLE_RADIUS, points);
        scenery.casters.add(Shapes.loft(3, shadow), new Matrix4());
    }
}
