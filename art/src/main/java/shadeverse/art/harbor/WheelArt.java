package shadeverse.art.harbor;

import static shadeverse.art.harbor.TowerArt.GOLD;
import static shadeverse.art.harbor.TowerArt.VERMILION;
import static shadeverse.sim.harbor.Landmarks.WHEEL_RADIUS;
import static shadeverse.sim.harbor.Landmarks.WHEEL_X;
import static shadeverse.sim.harbor.Landmarks.WHEEL_Y;
import static shadeverse.sim.harbor.Landmarks.WHEEL_Z;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Reach;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.scenery.Wires;
import shadeverse.sim.city.Plot;
import shadeverse.sim.harbor.Landmarks;
import shadeverse.sim.harbor.Neon;

/** The wheel: a steel truss that is picked out in neon and bulbs. */
final class WheelArt {
    private static final int WHITE = 0xF2EEF4;
    private static final int STEEL = 0x5A5488;
    private static final int ROOF = 0x3A3058;
    private static final int[] CARS = {Neon.PINK, GOLD, Neon.CYAN, Neon.LIME};
    private static final float HALF_WIDTH = 2.2f;

    /** Bulbs and bracing show from this far. */
    private static final float CLOSE = 130;

    private WheelArt() {}

    static void build(Scenery scenery) {
        Brush far = scenery.part(Part.ALWAYS);
        Brush near = scenery.part(Reach.ROOFTOP.metres);
        Brush close = scenery.part(CLOSE);
        int cars = Landmarks.GONDOLAS.size();
        for (int side = -1; side <= 1; side += 2) {
            Wires.run(
                    (side < 0 ? far : near).glowing(Neon.PINK, 1),
                    3,
                    0.17f,
                    circle(side * HALF_WIDTH, WHEEL_RADIUS + 0.5f, 2 * cars));
            Wires.run(close.glowing(STEEL, 0.15f), 3, 0.36f, circle(side * HALF_WIDTH, WHEEL_RADIUS, 2 * cars));
        }
        for (Vector3 bulb : circle(HALF_WIDTH + 0.4f, WHEEL_RADIUS - 0.5f, 4 * cars)) {
            Wires.bulb(close.glowing(GOLD, 1), 0.17f, bulb);
        }
        Vector3[] rim = circle(0, WHEEL_RADIUS, 2 * cars);
        Vector3[] inner = circle(0, 0.8f * WHEEL_RADIUS, 2 * cars);
        Wires.run(near.glowing(GOLD, 0.8f), 3, 0.2f, inner);
        Wires.run(near.glowing(Neon.LIME, 1), 3, 0.3f, circle(0, 0.3f * WHEEL_RADIUS, cars));
        for (int car = 0; car < cars; car++) {
            Vector3 end = rim[2 * car];
            Vector3 knee = inner[2 * car + 1];
            Brush spoke = (car % 2 == 0 ? far : near).glowing(Neon.CYAN, 0.9f);
            Wires.rod(spoke, 0.2f, WHEEL_X, WHEEL_Y, WHEEL_Z, knee.x, knee.y, knee.z);
            near.glowing(WHITE, 0.12f);
            Wires.rod(near, 0.2f, WHEEL_X - HALF_WIDTH, end.y, end.z, WHEEL_X + HALF_WIDTH, end.y, end.z);
            Wires.run(near, 3, 0.18f, knee, end);
            Wires.run(near, 3, 0.18f, knee, rim[2 * car + 2]);
            Matrix4 hung = new Matrix4().translate(end);
            near.tint(0xFFFFFF).model(gondola(Finishes.pick(car, CARS)), hung);
            if (end.y < WHEEL_Y / 4) {
                close.tint(0xFFFFFF).model(frames(), hung);
            }
        }
        legs(far, close);
        Mesh hub = Shapes.lathe(8, 0, -6.6f, 2.4f, -6, 2.4f, 6, 0, 6.6f).turn(Vector3.Z, 90);
        near.tint(0xFFFFFF).model(hub.paint(GOLD).glow(0.8f), new Matrix4().translate(WHEEL_X, WHEEL_Y, WHEEL_Z));
        scenery.groundLight.shine(Plot.around(WHEEL_X - 6, WHEEL_Z, 2, 40), 14, Neon.PINK, 0.4f);
    }

    private static void legs(Brush far, Brush close) {
        for (int leg = 0; leg < 4; leg++) {
            float east = (leg % 2 * 2 - 1) * Landmarks.WHEEL_TRACK;
            Vector3 foot = new Vector3(WHEEL_X + east, 0, WHEEL_Z + (leg < 2 ? -1 : 1) * Landmarks.WHEEL_STANCE);
            Vector3 top = new Vector3(foot.x, WHEEL_Y, WHEEL_Z);
            Wires.run(far.glowing(VERMILION, 0.2f), 4, 0.9f, foot, top);
            for (int band = 0; band < 4; band++) {
                float up = 0.04f + 0.13f * band;
                Wires.run(
                        close.glowing(GOLD, 0.7f),
                        4,
                        1.02f,
                        foot.cpy().lerp(top, up),
                        foot.cpy().lerp(top, up + 0.008f));
            }
        }
    }

    private static Vector3[] circle(float east, float radius, int pieces) {
        Vector3[] points = new Vector3[pieces + 1];
        for (int i = 0; i <= pieces; i++) {
            float turn = 360f * i / pieces;
            points[i] = new Vector3(
                    WHEEL_X + east,
                    WHEEL_Y + radius * MathUtils.sinDeg(turn),
                    WHEEL_Z + radius * MathUtils.cosDeg(turn));
        }
        return points;
    }

    /** It hangs from the origin. */
    private static Mesh gondola(int paint) {
        return Shapes.lathe(6, 0, -4.4f, 1.6f, -4.4f, 2, -3.1f)
                .flat()
                .paint(v -> Pixels.shade(paint, v.position.y < -4 ? 0.35f : 0.75f))
                .glow(0.2f)
                .add(
                        Shapes.lathe(6, 0, -1.7f, 2.4f, -1.7f, 0.3f, -0.8f, 0, 0)
                                .paint(ROOF)
                                .glow(0.15f),
                        Shapes.lathe(6, 2, -3.1f, 1.8f, -1.7f)
                                .paint(v -> v.position.y < -3 ? 0xE87838 : Finishes.LAMP)
                                .glow(0.6f));
    }

    /** The window bars and gilt rails of a low car. */
    private static Mesh frames() {
        Mesh bars = Forms.rod(0.11f, 2, -3.1f, 0, 1.8f, -1.7f, 0)
                .add(Forms.rod(0.05f, 1.73f, -3.1f, 0, 1.56f, -1.7f, 0).turn(Vector3.Y, 30));
        return Forms.around(6, bars)
                .paint(ROOF)
                .add(Shapes.lathe(6, 2, -3.25f, 2.1f, -3.08f)
                        .add(
                                Shapes.lathe(6, 2.42f, -1.78f, 2.42f, -1.64f),
                                Shapes.lathe(6, 1.64f, -4.42f, 1.68f, -4.3f))
                        .paint(GOLD)
                        .glow(0.6f));
    }
}
