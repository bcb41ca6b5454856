package shadeverse.art.robots.motion;

import static shadeverse.art.robots.motion.Posture.AIRBORNE;
import static shadeverse.art.robots.motion.Posture.ARM_SWING;
import static shadeverse.art.robots.motion.Posture.CHARGE;
import static shadeverse.art.robots.motion.Posture.CHEST;
import static shadeverse.art.robots.motion.Posture.EYE;
import static shadeverse.art.robots.motion.Posture.HEAD;
import static shadeverse.art.robots.motion.Posture.HIPS;
import static shadeverse.art.robots.motion.Posture.LEAN;
import static shadeverse.art.robots.motion.Posture.LEFT;
import static shadeverse.art.robots.motion.Posture.RIGHT;
import static shadeverse.art.robots.motion.Posture.SPREAD;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.robots.model.Physique;
import shadeverse.sim.Ramps;
import shadeverse.sim.content.Attack;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.robots.Robots;

/** The pose of a two-legged robot for each thing that it does, but for its attacks. */
final class BipedMoves {
    /** A felled robot lies so many hip heights behind its feet, where the hero who spiked it comes down. */
    static final float LIES_BACK = 0.8f;

    private final boolean bulky;
    private final boolean armed;

    BipedMoves(Physique body) {
        bulky = body.bulky();
        armed = body.arms().length() > 0;
    }

    void choose(Cue cue, Posture pose) {
        Robot robot = cue.robot;
        Attack attack = robot.attack;
        stand(cue, pose);
        if (cue.braced()) {
            Reactions.contact(cue.blow, pose.by(cue.give));
            return;
        }
        switch (robot.doing) {
            case AWAY, SURROUND, CLOSE_IN -> {}
            case WAITING -> brood(cue, pose);
            case PATROL -> patrol(cue, pose);
            case NOTICE -> start(cue, pose);
            case ATTACK -> {
                if (attack != null) {
                    BipedAttacks.pose(attack.style(), bulky, armed, cue, pose);
                }
            }
            case STAGGER -> Reactions.stagger(cue, pose);
            case TUMBLE -> Reactions.tumble(cue, pose);
            case FALLEN -> getUp(cue, pose);
            case SNARED -> struggle(cue, pose);
            case STUNNED -> kneel(cue, pose);
            case DASH -> dash(cue, pose);
        }
        if (cue.shedding > 0) {
            shed(cue, pose);
        } else if (robot.doing != Doing.TUMBLE && robot.doing != Doing.STAGGER) {
            pose.by(cue.flinch)
                    .add(CHEST, 16 * cue.ahead(robot.hitAlong))
                    .add(CHEST + 2, 14 * cue.aside(robot.hitAlong));
            pose.add(CHEST + 1, 14 * cue.twist).add(HEAD, -16);
        }
    }

    /** On guard, and leaning into its travel. Off the ground, it hovers. */
    private void stand(Cue cue, Posture pose) {
        Robot robot = cue.robot;
        float breath = cue.wave(bulky ? 0.45f : 0.9f);
        float ahead = MathUtils.clamp(cue.ahead(robot.velocity) / robot.kind.speed(), -1, 1);
        float aside = MathUtils.clamp(cue.aside(robot.velocity) / robot.kind.speed(), -1, 1);
        float still = 1 - Math.min(1, 2 * (Math.abs(ahead) + Math.abs(aside)));
        pose.hips(0, -0.08f + 0.012f * breath, 0).lean(7 * ahead, 0, 6 * aside).set(ARM_SWING, Math.max(0.25f, ahead));
        pose.stance(0.03f + 0.09f * still + 0.12f * Math.abs(aside), (bulky ? 0.08f : 0.2f) * still);
        if (bulky) {
            pose.chest((armed ? 10 : 2) + 1.5f * breath, 0, 0)
                    .head(-5, 0, 0)
                    .hands(0.42f, -0.72f + 0.02f * breath, 0.3f);
        } else {
            pose.chest(13, 12 * still, 0).head(-10, -12 * still, 0).add(HIPS + 1, -0.04f * still);
            pose.stance(0.03f + 0.19f * still + 0.12f * Math.abs(aside), 0.22f * still);
            pose.hand(LEFT, 0.55f, -0.55f + 0.03f * breath, 0.4f).hand(RIGHT, 0.4f, -0.4f - 0.03f * breath, 0.42f);
            pose.by(Math.max(0, ahead)).hands(0.15f, -0.6f, 0.2f).by(1);
        }
        pose.dangle(LEFT, 0.1f, -0.72f, -0.08f + 0.03f * breath).dangle(RIGHT, 0.1f, -0.93f, -0.2f - 0.03f * breath);
        if (!robot.grounded) {
            pose.set(AIRBORNE, 1).hips(0, 0.025f * breath, 0).hands(0.5f, -0.7f, 0.1f);
        }
    }

    private void patrol(Cue cue, Posture pose) {
        float scan = cue.scan();
        pose.set(HIPS + 1, -0.025f).stance(0.04f, 0).set(ARM_SWING, 1.5f).set(EYE, 0.6f);
        pose.chest(3, 16 * scan, 0).head(4, 38 * scan, 0).hands(bulky ? 0.24f : 0.14f, -0.92f, 0.1f);
        pose.stiffness = 11;
    }

    private static void brood(Cue cue, Posture pose) {
        pose.set(HIPS + 1, -0.03f)
                .stance(0.14f, 0)
                .chest(-3 + cue.wave(0.25f), 0, 0)
                .head(12, 30 * cue.scan(), 0);
        pose.hands(0.22f, -0.88f, 0.12f).set(EYE, 0.7f);
        pose.stiffness = 8;
    }

    /** It starts upright with its eyes flaring, and a giant roars. */
    private void start(Cue cue, Posture pose) {
        pose.by(cue.pulse(2, bulky ? 24 : 12, 36))
                .hips(0, 0.02f, -0.1f)
                .chest(-17, 0, 0)
                .head(bulky ? -12 : 12, 0, 0);
        pose.hands(0.8f, bulky ? 0.15f : -0.25f, 0.25f).set(EYE, 2.5f).set(SPREAD, 1);
        pose.stiffness = 28;
    }

    /** A giant bursts his armour off: sunk in a wide stance, arched, with his fists flung up and his head back. */
    private static void shed(Cue cue, Posture pose) {
        float strain = cue.wave(8);
        pose.by(cue.shedding).set(ARM_SWING, 0).set(EYE, 2.5f).set(SPREAD, 1).set(CHARGE, 0.7f);
        pose.hips(0, -0.2f, 0.06f)
                .stance(0.3f, 0.1f)
                .lean(-6, 0, 0)
                .chest(-20, 0, 1.5f * strain)
                .head(-8, 3 * strain, 0);
        pose.hand(LEFT, 0.78f, 0.5f, 0.1f).hand(RIGHT, 0.7f, 0.62f, 0.1f);
        pose.stiffness = 22;
    }

    /** Flat on its back, then up onto its hands, over its feet, and on guard again. */
    private void getUp(Cue cue, Posture pose) {
        float done = cue.ticks / Robots.FALLEN_TICKS;
        float low = bulky && armed ? -0.6f : -0.8f;
        pose.by(Ramps.smooth(1, 0.76f, done))
                .hips(0, -0.5f, -0.1f)
                .lean(16, 0, 0)
                .chest(28, 0, 0)
                .head(-20, 0, 0);
        pose.hand(LEFT, 0.3f, -0.5f, 0.4f).hand(RIGHT, 0.2f, -0.85f, 0.45f).stance(0.14f, 0.15f);
        pose.by(Ramps.smooth(0.74f, 0.56f, done))
                .hips(0, low, -0.45f)
                .lean(-38, 0, 0)
                .chest(30, 0, 0)
                .head(10, 0, 0);
        pose.hands(0.35f, -0.6f, -0.65f);
        pose.by(Ramps.smooth(0.52f, 0.34f, done))
                .hips(0, low, -LIES_BACK)
                .lean(-88, 0, 0)
                .chest(-2, 0, 0)
                .head(0, 35 * cue.twist, 0);
        pose.hand(LEFT, 0.85f, 0.35f, -0.15f)
                .hand(RIGHT, 0.7f, -0.55f, -0.15f)
                .set(AIRBORNE, 1)
                .set(EYE, 0.15f);
        pose.dangle(LEFT, 0.25f, -0.95f, -0.05f).dangle(RIGHT, 0.12f, -0.72f, -0.05f);
        if (!armed) {
            pose.lean(-15, 0, 78 * cue.twist).set(HIPS + 1, -0.64f);
        }
        pose.stiffness = done < 0.3f ? 38 : 24;
    }

    private static void struggle(Cue cue, Posture pose) {
        float writhe = cue.wave(3.1f);
        pose.set(AIRBORNE, 1)
                .hips(0, 0, 0)
                .lean(-12, 14 * writhe, 8 * cue.wave(1.9f))
                .chest(-14, 16 * writhe, 0);
        pose.head(-18, -30 * writhe, 0)
                .hands(-0.08f, -0.8f, 0.25f)
                .set(ARM_SWING, 0)
                .set(EYE, 1 + writhe);
        pose.dangle(LEFT, -0.04f, -0.82f, 0.2f * writhe).dangle(RIGHT, -0.04f, -0.82f, -0.2f * writhe);
        pose.stiffness = 30;
    }

    private static void kneel(Cue cue, Posture pose) {
        Robot robot = cue.robot;
        pose.by(Ramps.smooth(0, 24, robot.openTicks)).set(EYE, cue.wave(5) > 0.4f ? 0.9f : 0.1f);
        if (robot.grounded) {
            pose.hips(0, -0.47f, -0.12f)
                    .lean(6, 0, 0)
                    .chest(12 + 2 * cue.wave(0.9f), -8, 5)
                    .head(26, 12 * cue.wave(0.6f), 0);
            pose.foot(LEFT, 0.08f, 0, 0.3f)
                    .foot(RIGHT, 0.03f, 0, -0.55f)
                    .hand(LEFT, -0.2f, -0.55f, 0.35f)
                    .hand(RIGHT, 0.3f, -0.95f, 0.2f);
        } else {
            pose.lean(-20, 0, 10).chest(-10, 0, 0).hands(0.7f, 0.3f, 0.4f);
        }
    }

    private static void dash(Cue cue, Posture pose) {
        float pace = MathUtils.clamp(cue.ahead(cue.robot.velocity) / 20, -0.4f, 1);
        pose.set(AIRBORNE, 1)
                .set(SPREAD, 1)
                .set(ARM_SWING, 0)
                .set(LEAN, 12 + 42 * pace)
                .chest(0, 0, 0);
        pose.head(-10 - 32 * pace, 0, 0).hands(0.42f, -0.8f, -0.3f);
        pose.stiffness = 10;
    }
}
