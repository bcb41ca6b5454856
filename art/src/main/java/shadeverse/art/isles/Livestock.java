package shadeverse.art.isles;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Noise;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.sim.isles.FarmIsland;

/** The farm's animals and its hay, each facing north. */
final class Livestock {
    private static final int DARK = 0x3E3A48;

    private Livestock() {}

    /** Odd looks have their heads down in the grass. */
    static Mesh of(FarmIsland.Kind kind, int look) {
        return switch (kind) {
            case COW -> cow(look % 2 == 1, look % 3 == 0 ? 0xA8643C : DARK);
            case SHEEP -> sheep(look % 2 == 1);
            case BALE ->
                Shapes.lathe(9, 0, -0.7f, 0.8f, -0.65f, 0.8f, 0.65f, 0, 0.7f)
                        .crease(50)
                        .paint(v -> Math.abs(v.normal.y) > 0.7f ? 0xD0A44E : 0xEBC868)
                        .turn(Vector3.X, 90)
                        .move(0, 0.72f, 0);
        };
    }

    private static Mesh cow(boolean grazing, int patches) {
        Mesh body = Shapes.loft(
                        8,
                        Ring.tip(0, 1.2f, 1.08f),
                        Ring.oval(0, 1.12f, 0.95f, 0.36f, 0.38f).squared(0.4f),
                        Ring.oval(0, 1.04f, 0.4f, 0.47f, 0.47f).squared(0.2f),
                        Ring.oval(0, 1.02f, -0.2f, 0.46f, 0.47f).squared(0.2f),
                        Ring.oval(0, 1.1f, -0.75f, 0.34f, 0.42f),
                        Ring.oval(0, grazing ? 0.72f : 1.36f, -1.25f, 0.16f, 0.21f))
                .paint(v ->
                        Noise.hash(Math.round(v.position.z * 2), Math.round(v.position.x * 2 + v.position.y)) < 0.42f
                                ? patches
                                : 0xFAF4EA);
        Mesh head = Shapes.loft(
                        6,
                        Ring.tip(0, 0, 0.14f),
                        Ring.oval(0, 0, 0, 0.21f, 0.22f),
                        Ring.oval(0, -0.04f, -0.36f, 0.14f, 0.14f),
                        Ring.oval(0, -0.05f, -0.52f, 0.15f, 0.12f),
                        Ring.tip(0, -0.05f, -0.56f))
                .paint(v -> v.position.z < -0.45f ? 0xEBB0A4 : patches)
                .add(
                        spike(0.07f, 0.15f, 0.06f, 0.42f, 0.1f).paint(patches),
                        spike(0.04f, 0.1f, 0.17f, 0.24f, 0.38f).paint(Finishes.CREAM));
        head.turn(Vector3.X, grazing ? -62 : -22).move(0, grazing ? 0.62f : 1.46f, -1.36f);
        Mesh tail = Forms.rod(0.04f, 0, 1.38f, 1.03f, 0.05f, 0.55f, 1.16f).paint(patches);
        return body.add(head, tail, legs(0.25f, 0.7f, 0.9f, 0.15f).paint(v -> v.position.y < 0.1f ? DARK : 0xFAF4EA));
    }

    private static Mesh sheep(boolean grazing) {
        Mesh fleece = Shapes.lathe(7, 0, -0.66f, 0.34f, -0.5f, 0.43f, -0.1f, 0.4f, 0.35f, 0, 0.64f)
                .bend(point -> point.scl(
                        0.92f + 0.18f * Noise.hash(Math.round(point.x * 20), Math.round(point.y * 20 + point.z * 9))))
                .turn(Vector3.X, 90)
                .move(0, 0.7f, 0);
        Mesh head = Shapes.loft(
                5,
                Ring.tip(0, 0, 0.12f),
                Ring.round(0, 0, 0, 0.14f),
                Ring.round(0, -0.03f, -0.26f, 0.08f),
                Ring.tip(0, -0.03f, -0.3f));
        head.add(spike(0.05f, 0.1f, 0.05f, 0.3f, 0))
                .turn(Vector3.X, grazing ? -60 : -15)
                .move(0, grazing ? 0.42f : 0.98f, -0.68f);
        return fleece.paint(0xF8F0DE)
                .add(head.add(legs(0.18f, 0.32f, 0.45f, 0.07f)).paint(DARK));
    }

    /** A pair of ears or horns. */
    private static Mesh spike(float radius, float fromX, float fromY, float toX, float toY) {
        return Shapes.loft(3, Ring.round(fromX, fromY, 0, radius), Ring.tip(toX, toY, 0))
                .mirror();
    }

    private static Mesh legs(float apart, float along, float height, float radius) {
        Mesh leg = Shapes.lathe(4, 0.55f * radius, -0.1f, 0.5f * radius, 0.45f * height, radius, height);
        return leg.copy()
                .move(apart, 0, along)
                .add(leg.move(apart, 0, -0.85f * along))
                .mirror();
    }
}
