package shadeverse.art.props.park;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;

/** A coconut palm: a ringed trunk that leans out and turns up again, under a burst of arching, folded fronds. */
public final class Palms {
    private static final int FRONDS = 14;
    private static final int FROND_JOINTS = 4;
    private static final int TRUNK_RINGS = 4;
    private static final float HEIGHT = 8.2f;
    private static final float SWAY = 0.55f;
    private static final int YOUNG = 0x6FA846;
    private static final int OLD = 0x3F7E48;
    private static final int TIPS = 0xC4D466;

    private Palms() {}

    /** It leans north. There are three looks. */
    public static Model palm(int look) {
        return palm(look, Reach.SKYLINE);
    }

    /** One that is not drawn beyond a reach, for where there are many. */
    public static Model palm(int look, Reach reach) {
        Vector3 top = new Vector3(0, HEIGHT, -1.2f - 0.6f * (look % 3));
        Mesh crown = new Mesh();
        Mesh filling = new Mesh();
        for (int i = 0; i < FRONDS; i++) {
            (i % 2 == 1 ? crown : filling)
                    .add(frond(i / (FRONDS - 1f), Noise.hash(i, look)).turn(Vector3.Y, i * 137.5f + look * 50));
        }
        Mesh nuts = Forms.around(3, Forms.bead(0.24f).move(0.26f, -0.3f, 0)).paint(0x7A6234);
        Mesh shade = Forms.around(6, Shapes.lathe(3, 0, 0, 0.6f, 1.6f, 0, 3.4f).turn(Vector3.X, 98));
        return new Model()
                .add(reach, Finishes.STRIPES, trunk(top))
                .add(Reach.CLOSE, nuts.move(top.x, top.y, top.z))
                .swaying(reach, Leaves.FROND, SWAY, crown.move(top.x, top.y, top.z))
                .include(new Model().swaying(Reach.MIDDLE, Leaves.FROND, SWAY, filling), top.x, top.y, top.z, 0, 1)
                .casts(shade.move(top.x, top.y - 0.3f, top.z))
                .shades(1.4f, 0.22f);
    }

    private static Mesh trunk(Vector3 top) {
        Ring[] rings = new Ring[TRUNK_RINGS];
        for (int i = 0; i < rings.length; i++) {
            float up = (float) Math.pow(i / (TRUNK_RINGS - 1f), 1.4);
            float radius = i == 0 ? 0.4f : 0.25f - 0.1f * up;
            rings[i] = Ring.round(0, MathUtils.lerp(-0.3f, top.y, up), top.z * up * (1.7f - 0.7f * up), radius);
        }
        return Forms.coloured(Shapes.loft(4, rings), 0xB49672, 0x94765C).each(v -> v.u = v.position.y);
    }

    /** A rib that arches toward the east, with leaflets hanging on both sides. Old fronds start lower and are darker. */
    private static Mesh frond(float age, float chance) {
        float length = 3.5f + 1.1f * Math.min(1, 2 * age) + 0.5f * chance;
        float slope = 78 - 84 * age;
        Vector3 rib = new Vector3();
        Mesh frond = new Mesh();
        for (int joint = 0; joint < FROND_JOINTS; joint++) {
            float along = joint / (FROND_JOINTS - 1f);
            Vector3 way = new Vector3(MathUtils.cosDeg(slope), MathUtils.sinDeg(slope), 0);
            for (int side = -1; side <= 1; side++) {
                float hang = 0.5f * Math.abs(side);
                int at = frond.vertex(rib.cpy().add(way.y * hang, -way.x * hang, side * 0.9f));
                var vertex = frond.vertices().get(at);
                vertex.u = 0.5f + 0.5f * side;
                vertex.v = 0.01f + 0.98f * along;
                vertex.normal.set(0.5f * along, 1, 0.6f * side).nor();
                vertex.openness = 0.7f + 0.3f * along;
                if (joint > 0 && side > -1) {
                    frond.triangle(at - 4, at - 3, at);
                    frond.triangle(at - 4, at, at - 1);
                }
            }
            rib.mulAdd(way, length / (FROND_JOINTS - 1));
            slope -= 39 - 9 * age + 7 * chance;
        }
        return Forms.coloured(frond, Pixels.mix(YOUNG, OLD, age), Pixels.mix(TIPS, YOUNG, 0.6f * age));
    }
}
