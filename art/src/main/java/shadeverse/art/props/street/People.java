package shadeverse.art.props.street;

import static shadeverse.art.kit.Ring.oval;
import static shadeverse.art.kit.Ring.round;
import static shadeverse.art.kit.Ring.tip;
import static shadeverse.art.kit.Shapes.loft;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import java.util.function.Function;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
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
        JACKET(0.86f, 0.19f),
        COAT(0.54f, 0.24f),
        DRESS(0.56f, 0.27f);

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
    private final int leather;
    private final boolean near;

    private People(int look, int[] dyes, boolean near) {
        this.look = look;
        this.near = near;
        outfit = OUTFITS.get(look % OUTFITS.size());
        skin = dyes[0];
        top = dyes[1];
        legwear = outfit == Outfit.DRESS ? skin : dyes[2];
        hairColour = dyes[3];
        leather = dyes[2];
    }

    /** Skin, top, trousers and hair. */
    public static int[] dyes(int look) {
        return new int[] {any(look, 1, SKINS), Finishes.pick(look, TOPS), any(look, 2, TROUSERS), any(look, 3, HAIRS)};
    }

    /** Stands straight, for the vertex shader to set walking. */
    public static Puppet walking(int cut, boolean near) {
        People person = new People(cut, new int[] {Dye.FIRST, Dye.SECOND, Dye.THIRD, Dye.FOURTH}, near);
        Mesh leg = person.leg(new Vector3(0.085f, HIP, 0), new Vector3(0.09f, 0.52f, 0), new Vector3(0.08f, 0.07f, 0));
        Mesh body = person.upperBody(cut == 3 ? Arm.ON_PHONE : Arm.HANGING, Arm.HANGING);
        return new Puppet(new Mesh(), body.add(leg.mirror()), Tailoring.TILE);
    }

    public static Model standing(int look) {
        return posed(look, People::stand).shades(0.8f, 0.3f);
    }

    public static Model seated(int look) {
        return posed(3 * look, People::sit);
    }

    private static Model posed(int look, Function<People, Mesh> pose) {
        Mesh detailed = pose.apply(new People(look, dyes(look), true));
        Mesh simple = pose.apply(new People(look, dyes(look), false));
        return new Model().inTwoVersions(Reach.CLOSE, detailed, Reach.MIDDLE, simple, Tailoring.TILE, true);
    }

    private Mesh stand() {
        Mesh body = upperBody(GESTURES.get(look % GESTURES.size()), look % 4 == 1 ? Arm.ON_HIP : Arm.HANGING);
        // The weight is on the left leg: that hip juts and the shoulders lean back over it.
        body.each(v -> v.position.x -= 0.035f - 0.07f * Math.abs(v.position.y - HIP));
        body.add(
                leg(new Vector3(-0.11f, HIP, 0), new Vector3(-0.09f, 0.52f, 0), new Vector3(-0.07f, 0.07f, 0.03f)),
                leg(new Vector3(0.05f, HIP, 0), new Vector3(0.11f, 0.52f, -0.07f), new Vector3(0.18f, 0.07f, -0.06f)));
        return body.scale(look % 2 == 0 ? 1 : -1, 1, 1);
    }

    private Mesh sit() {
        Mesh body = upperBody(look % 2 == 0 ? Arm.ON_PHONE : Arm.TALKING, Arm.IN_LAP)
                .move(0, SEATED_HIP - HIP, 0.04f);
        return body.add(
                leg(
                        new Vector3(-0.09f, SEATED_HIP, 0.08f),
                        new Vector3(-0.12f, 0.53f, -0.38f),
                        new Vector3(-0.1f, 0.07f, -0.36f)),
                leg(
                        new Vector3(0.09f, SEATED_HIP, 0.08f),
                        new Vector3(0.12f, 0.51f, -0.38f),
                        new Vector3(0.12f, 0.07f, -0.54f)));
    }

    /** Sitting on the ground at the origin and leaning back, with one knee up. */
    public static Mesh lounging(int look) {
        People person = new People(3 * look, dyes(look), true);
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
        float shoulders = outfit == Outfit.DRESS ? 0.18f : 0.215f;
        Ring hem = oval(0, outfit.hem, 0.01f, outfit.flare, outfit.flare * 0.76f);
        Mesh torso = near
                ? loft(
                        8,
                        hem,
                        oval(0, 1.11f, 0, shoulders * (outfit == Outfit.JACKET ? 0.8f : 0.7f), 0.115f),
                        oval(0, 1.33f, -0.01f, shoulders * 0.92f, 0.14f),
                        oval(0, 1.46f, 0.01f, shoulders, 0.1f),
                        oval(0, 1.525f, 0.012f, 0.055f, 0.055f))
                : loft(4, hem, oval(0, 1.44f, 0, shoulders, 0.15f), tip(0, 1.55f, 0));
        Tailoring.clothes(torso.paint(top), look % CUTS);
        // The sides of a hem swing with the legs.
        torso.skin(point ->
                Skin.rigid(near && point.y < 1 && Math.abs(point.x) > 0.05f ? Limb.LEG.code : Limb.TRUNK.code));
        Mesh head =
                near ? Heads.detailed(look, skin, hairColour, leather) : Heads.simple(look, skin, hairColour, leather);
        if (near && look % CUTS == 4) {
            Mesh pack = loft(
                    5,
                    tip(0, 1.02f, 0.17f),
                    oval(0, 1.07f, 0.19f, 0.16f, 0.11f),
                    oval(0, 1.38f, 0.17f, 0.14f, 0.09f),
                    tip(0, 1.46f, 0.12f));
            head.add(Tailoring.blank(pack.paint(leather)));
        }
        return torso.add(arm(right, shoulders), arm(left, shoulders).scale(-1, 1, 1), Limb.TRUNK.of(head));
    }

    private Mesh arm(Arm pose, float shoulders) {
        float[] at = pose.joints;
        Vector3 wrist = new Vector3(at[3], at[4], at[5]);
        Vector3 hand = wrist.cpy().sub(at[0], at[1], at[2]).setLength(0.13f);
        float bulk = outfit == Outfit.DRESS ? 0.8f : 1;
        Ring fingers = tip(wrist.x + hand.x, wrist.y + hand.y, wrist.z + hand.z);
        Ring elbow = round(at[0], at[1], at[2], (near ? 0.054f : 0.068f) * bulk);
        int sleeve = outfit == Outfit.DRESS ? skin : top;
        Mesh arm;
        if (near) {
            arm = loft(
                            5,
                            tip(shoulders - 0.06f, 1.49f, 0.01f),
                            round(shoulders - 0.01f, 1.41f, 0.01f, 0.066f * bulk),
                            elbow,
                            round(wrist.x, wrist.y, wrist.z, 0.04f * bulk))
                    .paint(sleeve);
            arm.add(Forms.bead(0.05f)
                    .scale(0.8f, 1.4f, 1)
                    .move(wrist.x + hand.x / 3, wrist.y + hand.y / 3, wrist.z + hand.z / 3)
                    .paint(skin));
        } else {
            arm = loft(3, tip(shoulders - 0.02f, 1.53f, 0), elbow, fingers).paint(sleeve);
        }
        return (pose == Arm.HANGING ? Limb.ARM : Limb.TRUNK).of(Tailoring.blank(arm));
    }

    private Mesh leg(Vector3 hip, Vector3 knee, Vector3 ankle) {
        float bulk = outfit == Outfit.DRESS ? 0.78f : 1;
        Ring joint = round(knee.x, knee.y, knee.z, (near ? 0.075f : 0.095f) * bulk);
        Ring thigh = round(hip.x, hip.y, hip.z, 0.1f * bulk);
        if (!near) {
            return Limb.LEG.of(Tailoring.blank(
                    loft(3, thigh, joint, tip(ankle.x, -0.06f, ankle.z)).paint(legwear)));
        }
        Mesh leg = loft(5, thigh, joint, round(ankle.x, ankle.y, ankle.z, 0.055f * bulk))
                .paint(legwear);
        Mesh shoe = loft(
                4,
                tip(0, 0.05f, 0.085f),
                oval(0, 0.055f, 0.03f, 0.065f, 0.07f),
                oval(0, 0.03f, -0.13f, 0.06f, 0.04f),
                tip(0, 0.015f, -0.185f));
        leg.add(shoe.move(ankle.x, 0, ankle.z).paint(look % CUTS > 2 ? Finishes.CREAM : 0x3A2C30));
        return Limb.LEG.of(Tailoring.blank(leg));
    }

    private static int any(int look, int trait, int... colours) {
        return colours[(int) (Noise.hash(look, trait) * colours.length)];
    }
}
