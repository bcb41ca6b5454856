package shadeverse.art.life;

import static shadeverse.art.kit.Ring.oval;
import static shadeverse.art.kit.Ring.tip;
import static shadeverse.art.props.model.Finishes.CREAM;
import static shadeverse.art.props.model.Finishes.IRON;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.puppet.Dye;
import shadeverse.art.puppet.Limb;
import shadeverse.art.puppet.Puppet;

/** The flying car: a finned two-seater with a bubble top, slung between four ducted fans that glow underneath. */
final class Flyers {
    private static final int THRUST = 0x2DE2FF;
    private static final int GLASS = 0x4F86A8;

    private Flyers() {}

    static int[] dyes(int look) {
        return new int[] {Finishes.cloth(look), look % 5 == 0 ? IRON : CREAM};
    }

    static Puppet flyer(boolean near) {
        Mesh nose = near ? hull(10) : hull(4);
        Mesh canopy = near
                ? Shapes.lathe(10, 0.72f, 0, 0.62f, 0.36f, 0.34f, 0.58f, 0, 0.62f)
                : Shapes.lathe(4, 0.8f, 0, 0.45f, 0.55f, 0, 0.62f);
        canopy.scale(1, 1, 1.9f).move(0, 0.76f, -0.1f).paint(v -> v.position.y > 1.3f ? 0xA9D3EA : GLASS);
        Mesh fin = new Mesh();
        fin.triangle(
                fin.vertex(new Vector3(0.62f, 0.7f, 0.8f)),
                fin.vertex(new Vector3(1.0f, 1.55f, 2.95f)),
                fin.vertex(new Vector3(0.55f, 0.55f, 2.5f)));
        Mesh side = Forms.twoSided(fin.smooth())
                .paint(Dye.FIRST)
                .add(
                        fan(near, 0.52f).move(1.32f, 0.2f, -1.55f),
                        fan(near, 0.62f).move(1.36f, 0.26f, 1.6f));
        if (near) {
            // Two hoops hold the glass, for whoever rides on it to see.
            for (float z = -0.72f; z < 0.6f; z += 1.24f) {
                side.add(Shapes.loft(
                                3,
                                Ring.round(0.66f, 0.76f, z, 0.05f),
                                Ring.round(0.54f, 1.1f, z, 0.05f),
                                Ring.round(0.25f, 1.32f, z, 0.05f),
                                Ring.round(0, 1.35f, z, 0.05f))
                        .paint(Dye.SECOND));
            }
        }
        return new Puppet(
                nose,
                canopy,
                side.mirror(),
                Puppet.lamps(Limb.LAMP, 0xFFF6D8, 0.3f, 0.33f, 0.46f, -2.68f),
                Puppet.lamps(Limb.LAMP, 0xF0483C, 0.42f, 0.33f, 0.56f, 2.72f));
    }

    /** The first dye above its waist and the second below. */
    private static Mesh hull(int sides) {
        Mesh hull = sides > 4
                ? Shapes.loft(
                        sides,
                        tip(0, 0.42f, -2.8f),
                        oval(0, 0.44f, -2.55f, 0.62f, 0.2f),
                        oval(0, 0.45f, -1.3f, 0.98f, 0.4f).squared(0.3f),
                        oval(0, 0.46f, 0.9f, 1, 0.44f).squared(0.3f),
                        oval(0, 0.56f, 2.62f, 0.7f, 0.22f).squared(0.3f),
                        tip(0, 0.56f, 2.7f))
                : Shapes.loft(
                        sides,
                        tip(0, 0.42f, -3),
                        oval(0, 0.45f, -1.5f, 1.1f, 0.5f),
                        oval(0, 0.52f, 2.2f, 1, 0.42f),
                        tip(0, 0.56f, 2.7f));
        return hull.paint(v -> v.position.y > 0.4f ? Dye.FIRST : Dye.SECOND);
    }

    private static Mesh fan(boolean near, float radius) {
        int sides = near ? 10 : 3;
        Mesh thrust = Puppet.lit(Shapes.lathe(sides, 0, -0.14f, radius * 0.82f, 0), THRUST, THRUST);
        if (!near) {
            return thrust.add(Shapes.lathe(sides, radius * 1.15f, 0, 0, 0.45f).paint(Dye.SECOND));
        }
        Mesh blade =
                Forms.mat(radius * 0.62f, radius * 0.22f).turn(Vector3.X, 20).move(radius * 0.42f, 0.42f, 0);
        return thrust.add(
                Forms.around(4, blade).paint(Finishes.STEEL),
                Shapes.lathe(4, 0.13f, 0.32f, 0, 0.56f).paint(Dye.FIRST),
                Shapes.lathe(sides, radius * 0.82f, 0, radius, 0.28f, radius * 0.8f, 0.42f)
                        .paint(Dye.SECOND),
                Shapes.lathe(sides, radius * 0.8f, 0.42f, 0, 0.3f).paint(IRON));
    }
}
