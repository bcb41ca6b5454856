package shadeverse.art.robots.motion;

import static shadeverse.art.robots.motion.Posture.AIRBORNE;
import static shadeverse.art.robots.motion.Posture.ARM_SWING;
import static shadeverse.art.robots.motion.Posture.CHEST;
import static shadeverse.art.robots.motion.Posture.DANGLE;
import static shadeverse.art.robots.motion.Posture.FOOT;
import static shadeverse.art.robots.motion.Posture.GUN_PITCH;
import static shadeverse.art.robots.motion.Posture.HAND;
import static shadeverse.art.robots.motion.Posture.HEAD;
import static shadeverse.art.robots.motion.Posture.HIPS;
import static shadeverse.art.robots.motion.Posture.LEAN;
import static shadeverse.art.robots.motion.Posture.RECOIL;
import static shadeverse.art.robots.motion.Posture.SPREAD;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.art.robots.model.Physique;

/** Puts a two-legged robot together. Its hands and feet are placed, and its elbows and knees follow. */
final class Biped implements Rig {
    static final int THIGHS = 3;
    static final int SHINS = 5;
    static final int FEET = 7;
    static final int UPPER_ARMS = 9;
    static final int FOREARMS = 11;
    static final int HANDS = 13;

    private final Physique body;
    private final Physique.Legs legs;
    private final BipedMoves moves;
    private final Stride stride;
    private final int fittings;
    private final Joint[] joints;
    private final Joint hips;
    private final Joint chest;
    private final Vector3 goal = new Vector3();
    private final Vector3 bend = new Vector3();

    Biped(Physique body) {
        this.body = body;
        legs = body.legs();
        moves = new BipedMoves(body);
        stride = new Stride(legs.hipY());
        fittings = body.arms().length() > 0 ? HANDS + 2 : UPPER_ARMS;
        joints = Joint.several(fittings + 2 * body.fittings().size());
        hips = joints[0];
        chest = joints[1];
    }

    @Override
    public Joint[] joints() {
        return joints;
    }

    @Override
    public void choose(Cue cue, Posture pose) {
        moves.choose(cue, pose);
    }

    @Override
    public void assemble(Cue cue, float[] dials, float seconds) {
        float airborne = MathUtils.clamp(dials[AIRBORNE], 0, 1);
        walk(cue, dials, airborne > 0.9f ? Float.POSITIVE_INFINITY : seconds);
        float effort = stride.effort * (1 - airborne);
        float swing = effort * Ease.cos(stride.phase);
        float sway = (float) Math.sqrt(effort) * Ease.sin(stride.phase) * (body.bulky() ? 1 : 0.4f);
        float dip = effort * (0.05f + 0.035f * Ease.cos(2 * stride.phase + 0.3f));
        float unit = legs.hipY();
        hips.set(cue.root)
                .move(unit * (dials[HIPS] + 0.04f * sway), unit * (1 + dials[HIPS + 1] - dip), -unit * dials[HIPS + 2]);
        hips.yaw(dials[LEAN + 1]).pitch(dials[LEAN]).roll(dials[LEAN + 2] + 3 * sway);
        float twist = 14 * swing * dials[ARM_SWING];
        chest.set(hips).move(0, body.waist(), 0);
        chest.yaw(dials[CHEST + 1] + twist).pitch(dials[CHEST]).roll(dials[CHEST + 2]);
        joints[2].set(chest).move(0, body.neckY(), body.neckZ());
        joints[2]
                .yaw((dials[HEAD + 1] - twist) * (body.bulky() ? 0.6f : 1))
                .pitch(dials[HEAD])
                .roll(dials[HEAD + 2]);
        for (int side = 0; side < 2; side++) {
            leg(cue, dials, side, airborne);
            if (fittings > UPPER_ARMS) {
                arm(cue, dials, side, swing * dials[ARM_SWING]);
            }
            for (int i = 0; i < body.fittings().size(); i++) {
                fit(joints[fittings + 2 * i + side], body.fittings().get(i), 2 * side - 1, cue, dials);
            }
        }
    }

    private void walk(Cue cue, float[] dials, float seconds) {
        for (int side = 0; side < 2; side++) {
            int foot = FOOT + 3 * side;
            float out = legs.hipX() + legs.hipY() * dials[foot];
            cue.root.shift(
                    stride.homes[side].set(cue.root.at), (2 * side - 1) * out, 0, -legs.hipY() * dials[foot + 2]);
        }
        if (seconds == Float.POSITIVE_INFINITY) {
            stride.plant();
        } else if (cue.robot.frozenTicks == 0) {
            stride.step(cue.robot.velocity, seconds);
        }
    }

    private void leg(Cue cue, float[] dials, int side, float airborne) {
        float sign = 2 * side - 1;
        float length = legs.thigh() + legs.shin();
        int dangle = DANGLE + 3 * side;
        Joint thigh = joints[THIGHS + side].set(hips).move(sign * legs.hipX(), 0, 0);
        Joint shin = joints[SHINS + side];
        hips.shift(
                bend.set(thigh.at),
                sign * length * dials[dangle],
                length * dials[dangle + 1],
                -length * dials[dangle + 2]);
        goal.set(stride.feet[side]).add(0, legs.ankle() + legs.hipY() * Math.max(0, dials[FOOT + 3 * side + 1]), 0);
        aboveGround(cue, goal.lerp(bend, airborne), legs.ankle());
        hips.shift(bend.setZero(), 0.2f * sign, 0.25f, -legs.knee());
        thigh.reach(shin, legs.thigh(), legs.shin(), goal, bend, legs.knee());

        Joint foot = joints[FEET + side]
                .set(cue.root)
                .yaw(10 * sign)
                .pitch(28 * stride.effort * Ease.sin(stride.swing[side] / 2));
        if (airborne > 0.01f) {
            foot.up.lerp(shin.up, airborne).nor();
            foot.back.set(foot.right.lerp(shin.right, airborne)).crs(foot.up).nor();
            foot.right.set(foot.up).crs(foot.back);
            foot.pitch(30 * airborne);
        }
        foot.at.set(shin.at).mulAdd(shin.up, -legs.shin());
    }

    private void arm(Cue cue, float[] dials, int side, float swing) {
        Physique.Arms arms = body.arms();
        float sign = 2 * side - 1;
        float length = arms.length();
        int hand = HAND + 4 * side;
        float ahead = -0.42f * sign * swing;
        Joint upper = joints[UPPER_ARMS + side].set(chest).move(sign * arms.shoulderX(), arms.shoulderY(), 0);
        Joint fore = joints[FOREARMS + side];
        hips.shift(
                goal.set(upper.at),
                sign * length * dials[hand],
                length * (dials[hand + 1] + 0.6f * ahead * ahead),
                -length * (dials[hand + 2] + ahead));
        aboveGround(cue, goal, 0.22f * length);
        chest.shift(bend.setZero(), sign * (0.45f + Math.max(0, dials[hand + 1])), -0.6f, 0.8f);
        upper.reach(fore, arms.upper(), arms.fore(), goal, bend, -1);
        joints[HANDS + side].set(fore).move(0, -arms.fore(), 0).pitch(-dials[hand + 3]);
    }

    private static void aboveGround(Cue cue, Vector3 point, float clearance) {
        point.y = Math.max(point.y, Math.min(cue.robot.floor, cue.root.at.y) + clearance);
    }

    private void fit(Joint joint, Physique.Fitting fitting, float sign, Cue cue, float[] dials) {
        joint.set(chest).move(sign * fitting.x(), fitting.y(), fitting.z());
        int phase = fitting.kind().phase;
        joint.size = phase == Physique.Fitting.ALWAYS
                ? 1
                : phase == cue.robot.phase ? Math.min(1, 1 + cue.phase - phase) : 0;
        float third = Math.max(0, cue.phase - 1);
        switch (fitting.kind()) {
            case GUN ->
                joint.pitch(dials[GUN_PITCH] - dials[CHEST])
                        .move(sign * 0.12f * dials[SPREAD], 0, 0.3f * dials[RECOIL]);
            case DOOR -> joint.yaw(sign * (8 + 112 * cue.open));
            case PAULDRON -> {
                float raised = Math.max(0, dials[HAND + 1 + (sign > 0 ? 4 : 0)] + 0.3f);
                joint.roll(-sign * Math.max(42 * cue.open, 26 * raised));
            }
            case PYLON -> joint.roll(sign * (20 + 55 * cue.open));
            case WING -> {
                float spread = Math.max(third * (1 - 0.7f * cue.open), dials[SPREAD]);
                joint.yaw(sign * (50 - 35 * spread)).roll(sign * (85 - 100 * spread + 3 * third * cue.wave(0.5f)));
                joint.size = 0.4f + 0.6f * Math.max(third, 0.4f * dials[SPREAD]);
            }
        }
    }
}
