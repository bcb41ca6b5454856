package shadeverse.art.hero;

import static shadeverse.art.hero.GhostModel.PINK;
import static shadeverse.art.hero.GhostModel.WHITE;
import static shadeverse.art.kit.Ring.oval;
import static shadeverse.art.kit.Ring.round;
import static shadeverse.art.kit.Ring.tip;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.kit.Skin;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.Ramps;

/** Ghost's head: a porcelain fox's mask, under a swept fringe and a high ponytail. */
final class GhostHead {
    private static final int HAIR = 0x3C2150;
    private static final int HAIR_TIP = 0xB03A8C;
    private static final int LINER = 0x24122E;
    private static final int GLEAM = 0xFF5FA8;

    /** The mask runs from the chin to the brow, and this share of a turn to each side. */
    private static final float CHIN = 1.615f;

    private static final float BROW = 1.82f;
    private static final float WRAP = 0.27f;

    private final Recipe kit;

    GhostHead(Recipe kit) {
        this.kit = kit;
    }

    /** All that makes the silhouette, skinned. */
    Mesh outline() {
        int columns = kit.detail == Detail.FINE ? 17 : 7;
        int rows = kit.detail == Detail.FINE ? 11 : 5;
        Mesh mask = Shapes.sheet(
                        columns,
                        rows,
                        (column, row) -> onMask(
                                2f * column / (columns - 1) - 1, MathUtils.lerp(CHIN, BROW, row / (rows - 1f)), 0))
                .paint(WHITE);
        Mesh ear = kit.loft(
                        6,
                        oval(0.04f, 1.8f, -0.03f, 0.034f, 0.024f),
                        oval(0.07f, 1.865f, -0.034f, 0.034f, 0.016f),
                        tip(0.094f, 1.945f, -0.034f))
                .paint(WHITE);
        return worn(mask.add(ear.mirror(), hair())).add(ponytail());
    }

    private Mesh hair() {
        return kit.flesh(
                        14,
                        tip(0, 1.615f, 0.030f),
                        oval(0, 1.66f, 0.026f, 0.068f, 0.064f),
                        oval(0, 1.745f, 0.018f, 0.086f, 0.086f),
                        oval(0, 1.815f, -0.004f, 0.074f, 0.092f),
                        tip(0, 1.856f, 0.004f))
                .paint(HAIR);
    }

    /** Loose hair, which is dark enough to need no outline. */
    Mesh locks() {
        Mesh side = kit.flesh(
                        6,
                        tip(0.07f, 1.55f, -0.06f),
                        oval(0.088f, 1.68f, -0.022f, 0.014f, 0.026f),
                        oval(0.078f, 1.79f, -0.026f, 0.016f, 0.036f),
                        tip(0.04f, 1.84f, -0.03f))
                .paint(v -> Pixels.mix(HAIR, HAIR_TIP, Ramps.smooth(1.72f, 1.55f, v.position.y)));
        Mesh tie = kit.loft(8, round(0, 1.815f, 0.055f, 0.034f), round(0, 1.858f, 0.092f, 0.028f))
                .paint(GLEAM)
                .glow(0.4f);
        Mesh stray = kit.flesh(
                6, tip(0.01f, 1.89f, 0.17f), oval(0.05f, 1.77f, 0.25f, 0.03f, 0.026f), tip(0.105f, 1.57f, 0.29f));
        return worn(side.mirror().add(tie, lock(-0.075f, 1.745f), lock(0.06f, 1.77f), lock(-0.02f, 1.762f)))
                .add(swinging(stray.mirror()));
    }

    /** A lock of the fringe, which falls from the parting to this point on the mask. */
    private Mesh lock(float x, float y) {
        float curve = 5 * x * x;
        return kit.flesh(
                        6,
                        tip(x, y, curve - 0.118f),
                        oval(0.008f + 0.6f * x, 1.812f, 0.5f * curve - 0.098f, 0.03f, 0.014f),
                        tip(0.02f, 1.855f, -0.035f))
                .paint(HAIR);
    }

    private Mesh ponytail() {
        return swinging(kit.flesh(
                8,
                round(0, 1.835f, 0.072f, 0.020f),
                oval(0, 1.895f, 0.125f, 0.038f, 0.030f),
                oval(0, 1.88f, 0.2f, 0.058f, 0.044f),
                oval(0, 1.76f, 0.245f, 0.062f, 0.046f),
                oval(0, 1.58f, 0.235f, 0.034f, 0.026f),
                tip(0, 1.38f, 0.3f)));
    }

    private static Mesh swinging(Mesh hair) {
        return hair.paint(v -> Pixels.mix(HAIR, HAIR_TIP, Ramps.smooth(1.82f, 1.5f, v.position.y)))
                .move(0, 0.004f, 0.006f)
                .skin(Binding::ponytail);
    }

    /** Slanted eyes in a winged line, whiskers, a nose and the insides of the ears. */
    Mesh markings() {
        Mesh half = stroke(0.1f, 1.712f, 0.86f, 1.768f, 0.021f, 0.003f)
                .paint(LINER)
                .add(
                        stroke(0.18f, 1.717f, 0.62f, 1.746f, 0.011f, 0.006f)
                                .paint(GLEAM)
                                .glow(1),
                        stroke(0.4f, 1.684f, 0.92f, 1.712f, 0.006f, 0.003f).paint(PINK),
                        stroke(0.44f, 1.662f, 0.92f, 1.682f, 0.005f, 0.003f).paint(PINK),
                        kit.loft(4, oval(0.062f, 1.835f, -0.05f, 0.024f, 0.008f), tip(0.088f, 1.922f, -0.041f))
                                .paint(PINK));
        if (kit.detail == Detail.FINE) {
            half.add(stroke(0, 1.642f, 0.4f, 1.652f, 0.0022f, 0.003f).paint(LINER));
        }
        return worn(half.mirror()
                .add(stroke(-0.11f, 1.672f, 0.11f, 1.672f, 0.008f, 0.005f).paint(LINER)));
    }

    /** A brush stroke on the mask, pointed at both ends. */
    private Mesh stroke(float from, float fromY, float to, float toY, float halfWidth, float proud) {
        int columns = kit.detail == Detail.FINE ? 7 : 3;
        return Shapes.sheet(columns, 2, (column, row) -> {
            float along = column / (columns - 1f);
            float y = MathUtils.lerp(fromY, toY, along)
                    + (2 * row - 1) * halfWidth * Ease.sin(along * (1.3f - 0.3f * along) / 2);
            return onMask(MathUtils.lerp(from, to, along), y, columns > 3 ? proud : 2.5f * proud);
        });
    }

    /** The point at a height, from -1 at her right ear to 1 at her left, and these metres proud of the mask. */
    private static Vector3 onMask(float across, float y, float proud) {
        float jaw = (float) Math.sqrt(MathUtils.clamp((y - CHIN) / 0.125f, 0, 1));
        float brow = 1 - 0.22f * Ramps.smooth(1.75f, 1.84f, y);
        float muzzle = 0.034f
                * Ramps.smooth(0.5f, 0, Math.abs(across))
                * Ramps.smooth(1.75f, 1.67f, y)
                * Ramps.smooth(1.6f, 1.67f, y);
        return new Vector3(
                -((0.012f + 0.07f * jaw) * brow + proud) * Ease.sin(WRAP * across),
                y,
                -0.018f - muzzle - ((0.062f + 0.03f * jaw) * brow + proud) * Ease.cos(WRAP * across));
    }

    /** Her head is a little larger than life, so that the mask reads from the game's camera. */
    private static Mesh worn(Mesh head) {
        return head.move(0, -1.8f, 0)
                .scale(1.14f, 1.14f, 1.1f)
                .move(0, 1.8f, 0)
                .skin(p -> Skin.rigid(Bone.HEAD.index(0)));
    }
}
