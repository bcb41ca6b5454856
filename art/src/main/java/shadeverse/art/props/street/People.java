package shadeverse.art.props.street;

import static shadeverse.art.kit.Ring.oval;
import static shadeverse.art.kit.Ring.round;
import static shadeverse.art.kit.Ring.tip;
import static shadeverse.art.kit.Shapes.loft;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.kit.Skin;
import shadeverse.art.paint.Noise;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;
import shadeverse.art.puppet.Dye;
import shadeverse.art.puppet.Limb;
import shadeverse.art.puppet.Puppet;

/** Passers-by, cut like fashion sketches: long legs, a small head, and an outline made by clothes and hair. */
public final class People {
    /** Walkers come in this many cuts of clothes and hair. */
    public static final int CUTS = 6;

    private static final int[] SKINS = {0xF2C9A5, 0xDDA57C, 0xB87A54, 0x8A5638, 0xEBB995};
    private static final int[] HAIRS = {0x2B2333, 0x4A2F2A, 0x9C4F2E, 0xE0B866, 0x2B2333, 0xD8D4DC};
    private static final int[] TOPS = {0xE2574C, 0xF2B13C, 0x2FA39A, 0xF6EBD6, 0x4A78C2, 0xD9A06B, 0x7FB069, 0xE98A5B};
    private static final int[] TROUSERS = {0x2F3A5E, 0x4F6E9C, 0x3A3340, 0xD8C8A8, 0x6B4A44};
    private static final List<Outfit> OUTFITS = List.of(Outfit.values());
    private static final List<Arm> GESTURES = List.of(Arm.HANGING, Arm.ON_HIP, Arm.ON_PHONE, Arm.TALKING, Arm.WAVING);
    private static final float HIP = 0.95f;
    private static final float SEATED_HIP = 0.54f;

    private enum Outfit {
        JACKET(0.88f, 0.185f),
        COAT(0.52f, 0.25f),
        DRESS(0.58f, 0.28f);

        final float hem;
        final float flare;

        Outfit(float hem, float flare) {
            this.hem = hem;
            this.flare = flare;
        }
    }

    /** Where the right elbow and wrist are. */
    private enum Arm {
        HANGING(0.245f, 1.15f, 0.03f, 0.255f, 0.9f, -0.05f),
        ON_HIP(0.38f, 1.19f, 0.06f, 0.2f, 1.03f, -0.04f),
        ON_PHONE(0.23f, 1.15f, -0.03f, 0.1f, 1.3f, -0.25f),
        TALKING(0.25f, 1.15f, -0.02f, 0.33f, 1.2f, -0.27f),
        WAVING(0.38f, 1.5f, -0.1f, 0.42f, 1.78f, -0.16f),
        IN_LAP(0.23f, 1.16f, -0.04f, 0.13f, 1.07f, -0.27f);

        @SuppressWarnings("ImmutableEnumChecker") // It is never written to.
        final float[] joints;

        Arm(float... joints) {
            this.joints = joints;
        }
    }

    private final int look;
    private final int skin;
    private final int top;
    private final Outfit outfit;
    private final int legwear;

    private final int hairColour;

    private People(int look, Outfit outfit, int[] dyes) {
        this.look = look;
        this.outfit = outfit;
        skin = dyes[0];
        top = dyes[1];
        legwear = outfit == Outfit.DRESS ? skin : dyes[2];
        hairColour = dyes[3];
    }

    /** Skin, top, trousers and hair. */
    public static int[] dyes(int look) {
        return new int[] {any(look, 1, SKINS), Finishes.pick(look, TOPS), any(look, 2, TROUSERS), any(look, 3, HAIRS)};
    }

    /** Stands straight, for the vertex shader to set walking. */
    public static Puppet walking(int cut, boolean near) {
        People person = new People(
                cut, OUTFITS.get(cut % OUTFITS.size()), new int[] {Dye.FIRST, Dye.SECOND, Dye.THIRD, Dye.FOURTH});
        if (!near) {
            return person.sketch();
        }
        Mesh leg = person.leg(new Vector3(0.085f, HIP, 0), new Vector3(0.09f, 0.52f, 0), new Vector3(0.08f, 0.07f, 0));
        Mesh body = person.upperBody(cut == 3 ? Arm.ON_PHONE : Arm.HANGING, Arm.HANGING);
        if (cut == 4) {
            body.add(Limb.TRUNK.of(Forms.frustum(0.3f, 0.17f, 0.42f, 0.24f, 0.1f)
                    .move(0, 1.02f, 0.19f)
                    .paint(Dye.THIRD)));
        }
        return new Puppet(body, Limb.LEG.of(leg.mirror()));
    }

    /** The same figure in as few triangles as keep its outline. */
    private Puppet sketch() {
        Mesh leg = loft(3, round(0.085f, HIP, 0, 0.125f), round(0.08f, 0, 0, 0.06f));
        Mesh arm = loft(3, round(0.19f, 1.46f, 0, 0.09f), tip(0.26f, 0.78f, -0.04f));
        Mesh torso = loft(
                4,
                oval(0, outfit.hem, 0, outfit.flare, outfit.flare * 0.85f),
                oval(0, 1.44f, 0, 0.2f, 0.14f),
                tip(0, 1.56f, 0));
        Mesh head = Forms.bead(0.13f)
                .scale(1, 1.4f, 1.1f)
                .move(0, 1.68f, 0)
                .paint(v -> v.position.y > 1.7f || v.position.z > 0.05f ? hairColour : skin);
        return new Puppet(
                Limb.LEG.of(leg.mirror().paint(legwear)),
                Limb.ARM.of(arm.mirror().paint(outfit == Outfit.DRESS ? skin : top)),
                Limb.TRUNK.of(torso.paint(top).add(head)));
    }

    public static Model standing(int look) {
        People person = new People(look, OUTFITS.get(look % OUTFITS.size()), dyes(look));
        Arm right = GESTURES.get(look % GESTURES.size());
        Mesh body = person.upperBody(right, look % 4 == 1 ? Arm.ON_HIP : Arm.HANGING);
        // The weight is on the left leg: that hip juts and the shoulders lean back over it.
        body.each(v -> v.position.x -= 0.035f - 0.07f * Math.abs(v.position.y - HIP));
        body.add(
                person.leg(
                        new Vector3(-0.11f, HIP, 0), new Vector3(-0.09f, 0.52f, 0), new Vector3(-0.07f, 0.07f, 0.03f)),
                person.leg(
                        new Vector3(0.05f, HIP, 0),
                        new Vector3(0.11f, 0.52f, -0.07f),
                        new Vector3(0.18f, 0.07f, -0.06f)));
        if (right == Arm.HANGING) {
            body.add(Forms.frustum(0.12f, 0.34f, 0.3f, 0.05f, 0.28f)
                    .move(0.26f, 0.5f, -0.06f)
                    .paint(Finishes.cloth(look + 2)));
        }
        return new Model()
                .add(Reach.MIDDLE, body.scale(look % 2 == 0 ? 1 : -1, 1, 1))
                .shades(0.8f, 0.3f);
    }

    public static Model seated(int look) {
        People person = new People(look, Outfit.JACKET, dyes(look));
        Mesh body = person.upperBody(look % 2 == 0 ? Arm.ON_PHONE : Arm.TALKING, Arm.IN_LAP)
                .move(0, SEATED_HIP - HIP, 0.04f);
        body.add(
                person.leg(
                        new Vector3(-0.09f, SEATED_HIP, 0.08f),
                        new Vector3(-0.12f, 0.53f, -0.38f),
                        new Vector3(-0.1f, 0.07f, -0.36f)),
                person.leg(
                        new Vector3(0.09f, SEATED_HIP, 0.08f),
                        new Vector3(0.12f, 0.51f, -0.38f),
                        new Vector3(0.12f, 0.07f, -0.54f)));
        return new Model().add(Reach.MIDDLE, body);
    }

    /** Sitting on the ground at the origin and leaning back, with one knee up. */
    public static Mesh lounging(int look) {
        People person = new People(look, Outfit.JACKET, dyes(look));
        Mesh body = person.upperBody(look % 2 == 0 ? Arm.HANGING : Arm.TALKING, Arm.IN_LAP)
                .move(0, -HIP, 0)
                .turn(Vector3.X, 14)
                .move(0, 0.12f, 0);
        return body.add(
                person.leg(
                        new Vector3(-0.09f, 0.11f, 0.04f),
                        new Vector3(-0.15f, 0.42f, -0.33f),
                        new Vector3(-0.12f, 0.07f, -0.6f)),
                person.leg(
                        new Vector3(0.09f, 0.11f, 0.04f),
                        new Vector3(0.15f, 0.14f, -0.42f),
                        new Vector3(0.18f, 0.07f, -0.84f)));
    }

    private Mesh upperBody(Arm right, Arm left) {
        float shoulders = outfit == Outfit.DRESS ? 0.185f : 0.22f;
        Mesh torso = loft(
                6,
                oval(0, outfit.hem, 0.01f, outfit.flare, outfit.flare * 0.8f),
                oval(0, 1.1f, 0, shoulders * 0.68f, 0.11f),
                oval(0, 1.42f, 0, shoulders, 0.135f),
                oval(0, 1.52f, 0.01f, 0.05f, 0.05f));
        torso.paint(v -> v.position.y < 1 ? Dye.shade(top, 0.86f) : top);
        // A hem swings with the legs.
        torso.skin(point -> Skin.rigid(point.y < 1 ? Limb.LEG.code : Limb.TRUNK.code));
        return torso.add(arm(right, shoulders), arm(left, shoulders).scale(-1, 1, 1), Limb.TRUNK.of(head()));
    }

    private Mesh arm(Arm pose, float shoulders) {
        float[] at = pose.joints;
        Vector3 wrist = new Vector3(at[3], at[4], at[5]);
        Vector3 palm = wrist.cpy().sub(at[0], at[1], at[2]).setLength(0.04f).add(wrist);
        Mesh sleeve = loft(
                4,
                round(shoulders - 0.035f, 1.44f, 0, 0.062f),
                round(at[0], at[1], at[2], 0.054f),
                round(wrist.x, wrist.y, wrist.z, 0.038f));
        sleeve.paint(outfit == Outfit.DRESS ? skin : top)
                .add(Forms.bead(0.058f).move(palm.x, palm.y, palm.z).paint(skin));
        return (pose == Arm.HANGING ? Limb.ARM : Limb.TRUNK).of(sleeve);
    }

    private Mesh leg(Vector3 hip, Vector3 knee, Vector3 ankle) {
        Mesh leg = loft(
                4,
                round(hip.x, hip.y, hip.z, 0.11f),
                round(knee.x, knee.y, knee.z, 0.074f),
                round(ankle.x, ankle.y, ankle.z, 0.046f));
        Mesh shoe = Shapes.lathe(3, 0.075f, 0, 0, 0.13f)
                .turn(Vector3.Y, 90)
                .scale(1, 1, 2.1f)
                .move(ankle.x, 0, ankle.z - 0.02f);
        return leg.paint(legwear).add(shoe.paint(look % 2 == 0 ? Finishes.CREAM : 0x3A2C30));
    }

    private Mesh head() {
        Mesh face = loft(
                5, tip(0, 1.47f, 0.01f), oval(0, 1.6f, -0.025f, 0.075f, 0.085f), oval(0, 1.72f, -0.01f, 0.088f, 0.1f));
        boolean loose = outfit == Outfit.DRESS || look % 7 == 1;
        Mesh hair = Shapes.lathe(6, 0.105f, 1.7f, 0.1f, 1.77f, 0, 1.82f).bend(point -> {
            // The hairline falls from the brow to the nape, or to the shoulders.
            if (point.y < 1.71f && point.z > -0.05f) {
                point.y -= (point.z + 0.06f) * (loose ? 1.9f : 0.7f);
                point.x *= loose ? 1.25f : 1;
            }
            point.z *= 1.2f;
        });
        Mesh head = face.paint(skin).add(hair.paint(hairColour));
        if (look % 4 == 2) {
            head.add(Shapes.lathe(6, 0, 1.73f, 0.21f, 1.73f, 0.11f, 1.77f, 0, 1.9f)
                    .paint(any(look, 4, 0xE8D29A, 0x3A3340, 0xB5483E)));
        }
        return head;
    }

    private static int any(int look, int trait, int... colours) {
        return colours[(int) (Noise.hash(look, trait) * colours.length)];
    }
}
