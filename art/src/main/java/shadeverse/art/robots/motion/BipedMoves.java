package shadeverse.art.robots.motion;

import static shadeverse.art.robots.motion.Posture.AIRBORNE;
import static shadeverse.art.robots.motion.Posture.ARM_SWING;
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
            brace(pose);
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
            case STAGGER -> stagger(cue, pose);
            case TUMBLE -> tumble(cue, pose);
            case FALLEN -> getUp(cue, pose);
            case SNARED -> struggle(cue, pose);
            case STUNNED -> kneel(cue, pose);
            case DASH -> dash(cue, pose);
        }
        if (robot.doing != Doing.TUMBLE) {
            pose.by(cue.flinch)
                    .add(CHEST, 10 * cue.ahead(robot.hitAlong))
                    .add(CHEST + 2, 14 * cue.aside(robot.hitAlong));
            pose.add(CHEST + 1, 10 * cue.twist).add(HEAD, 6);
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
                    .hands(0.34f, -0.72f + 0.02f * breath, 0.3f);
        } else {
            pose.chest(13, 16 * still, 0).head(-10, -16 * still, 0);
            pose.hand(LEFT, 0.1f, -0.3f + 0.03f * breath, 0.62f).hand(RIGHT, 0.22f, -0.5f - 0.03f * breath, 0.42f);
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

    /** Through the hit-stop it takes the blow on its chest, with its head up and its arms jolted wide. */
    private static void brace(Posture pose) {
        pose.set(AIRBORNE, 0).hips(0, -0.08f, 0).lean(3, 0, 0).chest(9, 0, 0).head(-12, 0, 0);
        pose.hands(0.6f, -0.65f, 0.15f).set(ARM_SWING, 0).set(EYE, 2.2f);
    }

    /** A blow snaps it back in one arc, arms left behind. It then pitches forward to catch itself. */
    private static void stagger(Cue cue, Posture pose) {
        float ahead = cue.ahead(cue.robot.hitAlong);
        float aside = cue.aside(cue.robot.hitAlong);
        float twist = cue.twist;
        int flung = twist > 0 ? LEFT : RIGHT;
        pose.by(Ramps.smooth(Robots.STAGGER_TICKS + 2, 19, cue.ticks))
                .hips(0.1f * aside, -0.26f, 0.16f * ahead)
                .set(ARM_SWING, 0);
        pose.lean(-16 * ahead, -8 * twist, -6 * aside)
                .chest(-20 * ahead, -14 * twist, 0)
                .head(10 * ahead, 0, 0);
        pose.hands(0.45f, -0.8f, 0.2f).stance(0.16f, 0.3f * twist);
        pose.by(Ramps.smooth(17, 8, cue.ticks)).hips(0.14f * aside, -0.07f, 0.14f * ahead);
        pose.lean(11 * ahead, 8 * twist, 16 * aside).chest(-3 * ahead, 16 * twist, 6 * twist);
        pose.head(-20 * ahead, 24 * twist, 10 * twist).set(EYE, 2.2f);
        pose.hand(flung, 0.4f, -0.7f, 0.5f).hand(1 - flung, 0.8f, -0.45f, 0.2f);
        pose.foot(flung, 0.12f, 0.22f, -0.4f * ahead).foot(1 - flung, 0.12f, 0, 0.25f * ahead);
        pose.stiffness = 24;
    }

    /** Launched, it arches and hangs. Spiked, it folds round the blow. Thrown, it goes head over heels. */
    private static void tumble(Cue cue, Posture pose) {
        Robot robot = cue.robot;
        float flail = 0.28f * cue.wave(2.3f);
        pose.set(AIRBORNE, 1).hips(0, 0, 0).set(ARM_SWING, 0);
        if (robot.plunging) {
            pose.lean(-85, 0, 0).chest(30, 0, 0).head(25, 0, 0).hands(0.3f, 0.1f, 0.9f);
            pose.dangle(LEFT, 0.15f, -0.5f, 0.75f).dangle(RIGHT, 0.2f, -0.65f, 0.6f);
        } else if (robot.launched) {
            float over = Ramps.smooth(-6, 30, cue.ticks);
            pose.lean(-72 * over, 25 * over * cue.twist, 12 * cue.twist)
                    .chest(-38, 18 * cue.twist, 0)
                    .head(-34, 0, 0);
            pose.hand(LEFT, 0.55f, 0.65f + flail, -0.55f).hand(RIGHT, 0.8f, -0.1f - flail, -0.6f);
            pose.dangle(LEFT, 0.2f, -0.55f, 0.2f + flail).dangle(RIGHT, 0.25f, -0.8f, -0.55f - flail);
        } else {
            pose.lean(-25 - 11 * cue.ticks, 0, 22 * cue.twist)
                    .chest(22, 15 * cue.twist, 0)
                    .head(20, 0, 0);
            pose.hand(LEFT, 0.75f, 0.3f + flail, 0.5f).hand(RIGHT, 0.8f, -0.2f - flail, 0.5f);
            pose.dangle(LEFT, 0.3f, -0.6f, 0.4f + flail).dangle(RIGHT, 0.25f, -0.9f, 0.1f - flail);
        }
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
                .hips(0, low, -0.3f)
                .lean(-38, 0, 0)
                .chest(30, 0, 0)
                .head(10, 0, 0);
        pose.hands(0.35f, -0.6f, -0.65f);
        pose.by(Ramps.smooth(0.52f, 0.34f, done))
                .hips(0, low, -0.1f)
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
