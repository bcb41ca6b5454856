package shadeverse.art.life;

import static shadeverse.art.kit.Ring.oval;
import static shadeverse.art.kit.Ring.round;
import static shadeverse.art.kit.Ring.tip;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.puppet.Dye;
import shadeverse.art.puppet.Limb;
import shadeverse.art.puppet.Puppet;

/** The gull, the fish and the whale, each centred on the origin. */
final class Animals {
    private static final int WHITE = 0xFFFDF6;
    private static final int WHALE_BACK = 0x4B5F86;
    private static final int WHALE_BELLY = 0xDCE4EA;

    private Animals() {}

    /** A fish's back and fins, then its belly. */
    static int[] fishDyes(int look) {
        return new int[] {
            Finishes.pick(look, 0xFFE14A, 0x9CCBF2, 0xFFA85C), Finishes.pick(look, 0xFFF2B8, 0xF4FAFF, 0xFFE9D6)
        };
    }

    static Puppet gull(boolean near) {
        Mesh wing = blade(
                        0.05f, 0.04f, -0.14f, 0.13f, 0.4f, 0.13f, -0.22f, 0.04f, 0.7f, 0.09f, -0.1f, 0.07f, 0.92f,
                        0.03f, 0.12f, 0.12f)
                .paint(v -> v.position.x > 0.8f ? 0x2B2F45 : v.normal.y > 0 ? 0xC9D2E0 : WHITE);
        Mesh body = near
                ? Shapes.loft(
                        4,
                        tip(0, 0.02f, -0.47f),
                        round(0, 0.04f, -0.36f, 0.025f),
                        round(0, 0.05f, -0.29f, 0.065f),
                        round(0, 0, -0.05f, 0.105f),
                        oval(0, 0.02f, 0.26f, 0.05f, 0.03f),
                        oval(0, 0.02f, 0.42f, 0.11f, 0.005f))
                : Shapes.loft(3, tip(0, 0.04f, -0.35f), round(0, 0, -0.08f, 0.12f), tip(0, 0.02f, 0.45f));
        return new Puppet(body.paint(v -> v.position.z < -0.355f ? 0xF2B13C : WHITE), Limb.WING.of(wing.mirror()));
    }

    static Puppet fish(boolean near) {
        Mesh body = near
                ? Shapes.loft(
                        4,
                        tip(0, 0, -0.36f),
                        oval(0, 0, -0.2f, 0.05f, 0.12f),
                        oval(0, 0, 0.03f, 0.05f, 0.14f),
                        tip(0, 0, 0.29f))
                : Shapes.loft(4, tip(0, 0, -0.38f), oval(0, 0, -0.08f, 0.06f, 0.17f), tip(0, 0, 0.29f));
        body.paint(v -> v.position.y < -0.01f ? Dye.SECOND : Dye.FIRST);
        Mesh fins = fin(0, 0.22f, 0.14f, 0.44f, -0.14f, 0.44f);
        if (near) {
            fins.add(fin(0.1f, -0.17f, 0.22f, 0.05f, 0.08f, 0.12f));
        }
        // A dark back and fins draw its outline against the haze, as its bright flanks do against the deep.
        body.each(v -> v.rgb = v.position.y > 0.05f ? Dye.shade(Dye.FIRST, 0.55f) : v.rgb);
        return new Puppet(Limb.FISH_SPINE.of(body.add(fins.paint(Dye.shade(Dye.FIRST, 0.6f)))));
    }

    /** A humpback: a broad flat head, long white flippers, a low hump and swept flukes. */
    static Puppet whale(boolean near) {
        Ring[] rings = {
            tip(0, -0.1f, -8),
            oval(0, -0.15f, -7.4f, 0.85f, 0.6f),
            oval(0, -0.2f, -5, 1.65f, 1.55f),
            oval(0, -0.1f, -1.5f, 1.9f, 1.9f),
            oval(0, 0.15f, 2, 1.35f, 1.5f),
            oval(0, 0.2f, 5, 0.5f, 0.8f),
            oval(0, 0.2f, 7, 0.25f, 0.28f),
            tip(0, 0.2f, 7.9f)
        };
        Mesh body = (near ? Shapes.loft(12, Ring.curved(rings)) : Shapes.loft(8, rings))
                .paint(v -> Pixels.mix(WHALE_BACK, WHALE_BELLY, Math.max(0, Math.min(1, -0.5f - 2.5f * v.normal.y))));
        Mesh flipper = blade(
                1.4f, -0.8f, -3.6f, -2.3f, 3, -1.35f, -3.1f, -1.7f, 4.4f, -1.7f, -1.7f, -0.9f, 5.2f, -1.8f, -0.2f,
                -0.2f);
        Mesh fluke = blade(0, 0.2f, 6.5f, 7.9f, 0.9f, 0.25f, 6.9f, 8.4f, 2, 0.3f, 7.7f, 8.6f, 2.8f, 0.4f, 9, 9);
        Mesh side = flipper.paint(v -> v.position.x < 2 ? WHALE_BACK : WHALE_BELLY)
                .add(
                        fluke.paint(v -> v.normal.y > 0 ? WHALE_BACK : WHALE_BELLY),
                        Forms.bead(0.13f).move(1.6f, -0.2f, -5.2f).paint(0x171A33));
        body.add(side.mirror(), fin(1.5f, 0.9f, 2.15f, 2.9f, 1.2f, 3.1f).paint(WHALE_BACK));
        return new Puppet(Limb.WHALE_SPINE.of(body));
    }

    /** A thin wing, from sections of x, y, and the z of its leading and trailing edges. */
    private static Mesh blade(float... sections) {
        return Forms.twoSided(Shapes.sheet(
                2,
                sections.length / 4,
                (column, row) ->
                        new Vector3(sections[4 * row], sections[4 * row + 1], sections[4 * row + 2 + column])));
    }

    /** An upright triangle on the midline, from three pairs of y and z. */
    private static Mesh fin(float... corners) {
        Mesh fin = new Mesh();
        for (int i = 0; i < corners.length; i += 2) {
            fin.vertex(new Vector3(0, corners[i], corners[i + 1]));
        }
        fin.triangle(0, 1, 2);
        return Forms.twoSided(fin.smooth());
    }
}
