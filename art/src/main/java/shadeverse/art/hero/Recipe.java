package shadeverse.art.hero;

import static shadeverse.art.kit.Ring.oval;
import static shadeverse.art.kit.Ring.round;
import static shadeverse.art.kit.Ring.tip;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;

/** What the heroes' recipes share. Limbs are made round x = 0 for the right side, then moved to their bones and mirrored. */
abstract class Recipe {
    final Detail detail;

    Recipe(Detail detail) {
        this.detail = detail;
    }

    /** All that makes the silhouette, skinned. */
    abstract Mesh figure();

    /** What lies within the silhouette, and so is left off the hull. */
    abstract Mesh face();

    Mesh build() {
        return detail == Detail.HULL ? figure() : figure().add(face());
    }

    static Mesh legs(Mesh right) {
        return right.move(Bone.THIGH.x, 0, 0).mirror().skin(Binding::leg);
    }

    static Mesh arms(Mesh right) {
        return right.move(Bone.UPPER_ARM.modelX(), 0, 0).mirror().skin(Binding::arm);
    }

    Mesh foot(int upper, int sole) {
        return flesh(
                        12,
                        tip(0, 0.035f, 0.070f),
                        oval(0, 0.036f, 0.056f, 0.034f, 0.046f),
                        oval(0, 0.052f, 0.005f, 0.044f, 0.082f),
                        oval(0, 0.034f, -0.060f, 0.046f, 0.068f),
                        oval(0, 0.016f, -0.130f, 0.052f, 0.044f),
                        oval(-0.004f, 0.014f, -0.180f, 0.031f, 0.030f),
                        tip(-0.008f, 0.014f, -0.218f))
                .bend(p -> p.y = Math.max(p.y, 0))
                .paint(v -> v.position.y == 0 ? sole : upper);
    }

    Mesh hand() {
        Mesh hand = loft(
                8,
                round(0, 0.94f, 0, 0.028f),
                oval(0, 0.905f, 0, 0.025f, 0.034f),
                oval(0, 0.865f, 0, 0.025f, 0.051f).squared(0.4f),
                oval(0, 0.815f, 0, 0.020f, 0.053f).squared(0.5f),
                tip(0, 0.800f, 0));
        // An outline round each finger would be a blot.
        for (int finger = 0; detail != Detail.HULL && finger < 4; finger++) {
            float z = -0.039f + 0.026f * finger;
            float end = 0.708f + 0.009f * Math.abs(finger - 1.2f);
            hand.add(loft(
                    5,
                    round(0, 0.83f, z, 0.015f),
                    round(0, 0.805f, z * 1.05f, 0.015f),
                    round(0, 0.765f, z * 1.15f, 0.0135f),
                    round(0, end + 0.01f, z * 1.25f, 0.0115f),
                    tip(0, end, z * 1.25f)));
        }
        Mesh thumb = loft(
                5,
                round(-0.004f, 0.895f, -0.018f, 0.021f),
                round(-0.018f, 0.858f, -0.058f, 0.018f),
                round(-0.034f, 0.828f, -0.068f, 0.014f),
                tip(-0.044f, 0.812f, -0.066f));
        return hand.add(thumb);
    }

    /** A soft form: the fine model gets a curve through the rings. */
    Mesh flesh(int sides, Ring... rings) {
        return loft(sides, detail == Detail.FINE ? Ring.curved(rings) : rings);
    }

    /** A hard form: the drawn models keep its edges. */
    Mesh gear(int sides, Ring... rings) {
        return detail == Detail.HULL ? loft(sides, rings) : loft(sides, rings).crease(detail == Detail.FINE ? 50 : 60);
    }

    Mesh loft(int sides, Ring... rings) {
        return Shapes.loft(detail == Detail.FINE ? sides : Math.max(3, sides / 2 + 1), rings);
    }

    /** Pushes the surface along z near a point and near its mirror image. */
    static void swell(Vector3 p, float x, float y, float z, float radius, float amount) {
        p.z += amount * (float) Math.exp(-Vector3.dst2(Math.abs(p.x), p.y, p.z, x, y, z) / (radius * radius));
    }
}
