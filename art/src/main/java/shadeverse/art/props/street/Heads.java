package shadeverse.art.props.street;

import static shadeverse.art.kit.Ring.oval;
import static shadeverse.art.kit.Ring.tip;
import static shadeverse.art.kit.Shapes.loft;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.puppet.Dye;

/** A neck, a face, and the hair or hat that tells one passer-by from the next. */
final class Heads {
    private Heads() {}

    static Mesh detailed(int look, int skin, int hairColour, int hatColour) {
        int cut = look % People.CUTS;
        boolean skirted = cut % 3 == 2;
        Mesh face = loft(
                8,
                tip(0, 1.535f, -0.045f),
                oval(0, 1.58f, -0.018f, 0.074f, 0.088f),
                oval(0, 1.66f, 0, 0.097f, 0.108f),
                oval(0, 1.76f, 0, 0.092f, 0.104f));
        Tailoring.face(face.paint(skin), skirted ? 2 : Finishes.pick(look, 3, 1, 0, 0, 0, 0, 0, 3, 0, 1));
        Mesh rest = loft(4, oval(0, 1.47f, 0.01f, 0.055f, 0.055f), oval(0, 1.6f, 0.015f, 0.05f, 0.05f))
                .paint(Dye.shade(skin, 0.85f))
                .add(hair(cut == 2 ? 0.3f : cut == 1 ? 0.19f : 0.14f, cut == 3 ? 1.25f : 1)
                        .paint(v -> Dye.shade(hairColour, v.position.y > 1.77f ? 1.15f : 0.9f)));
        if (cut == 5) {
            rest.add(Shapes.lathe(5, 0, -0.07f, 0.06f, -0.03f, 0.06f, 0.03f, 0, 0.07f)
                    .move(0, 1.83f, 0.1f)
                    .paint(hairColour));
        } else if (cut == 1) {
            rest.add(Shapes.lathe(8, 0, 1.755f, 0.19f, 1.75f, 0.115f, 1.79f, 0.095f, 1.88f, 0, 1.875f)
                    .scale(1, 1, 1.1f)
                    .paint(hatColour));
        }
        return face.add(Tailoring.blank(rest));
    }

    static Mesh simple(int look, int skin, int hairColour, int hatColour) {
        int crown = look % People.CUTS == 1 ? hatColour : hairColour;
        Mesh head = loft(4, tip(0, 1.46f, 0), oval(0, 1.73f, 0, 0.135f, 0.145f), tip(0, 1.87f, 0));
        return Tailoring.blank(head.paint(v -> v.position.y > 1.8f ? crown : v.position.z > 0.05f ? hairColour : skin));
    }

    /** The hairline falls this far from the brow to the nape. */
    private static Mesh hair(float fall, float volume) {
        return Shapes.lathe(
                        8,
                        0.102f,
                        1.735f,
                        0.112f * volume,
                        1.77f,
                        0.08f * volume,
                        1.795f + 0.04f * volume,
                        0,
                        1.81f + 0.04f * volume)
                .bend(point -> {
                    float behind = MathUtils.clamp((point.z + 0.07f) / 0.11f, 0, 1);
                    if (point.y < 1.75f) {
                        point.y -= fall * behind - 0.18f * point.x * (1 - behind);
                        point.x *= 1 + fall * behind;
                    } else if (point.y < 1.78f) {
                        point.y -= 0.05f * behind;
                    }
                    point.z = point.z * 1.13f + 0.004f;
                });
    }
}
