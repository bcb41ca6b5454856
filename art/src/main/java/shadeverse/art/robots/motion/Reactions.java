package shadeverse.art.robots.motion;

import static shadeverse.art.robots.motion.Posture.AIRBORNE;
import static shadeverse.art.robots.motion.Posture.ARM_SWING;
import static shadeverse.art.robots.motion.Posture.EYE;
import static shadeverse.art.robots.motion.Posture.LEAN;
import static shadeverse.art.robots.motion.Posture.LEFT;
import static shadeverse.art.robots.motion.Posture.RIGHT;

import shadeverse.sim.Ramps;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.robots.Robots;

/** How a two-legged robot gives to each strike. The rules have turned it to face the blow. */
final class Reactions {
    /** A hook kick spins it right round in this many ticks, which is before the launcher can land. */
    private static final float SPIN_TICKS = 16;

    private Reactions() {}

    /** The pose of the hit-stop. What was struck goes first, and the limbs are left behind. */
    static void contact(Strike strike, Posture pose) {
        pose.set(ARM_SWING, 0).set(EYE, 2.2f).set(AIRBORNE, 0);
        switch (strike) {
            case JAB -> {
                pose.hips(0, -0.06f, -0.02f).lean(-10, 0, 0).chest(-16, 14, 0).head(-42, 0, 0);
                pose.hand(LEFT, 0.75f, -0.5f, 0.2f).hand(RIGHT, 0.6f, -0.75f, -0.1f);
            }
            case CROSS -> {
                pose.hips(0.05f, -0.14f, 0.04f)
                        .lean(-16, 26, 8)
                        .chest(-20, 48, 10)
                        .head(-22, 48, 16);
                pose.hand(LEFT, 0.3f, 0.55f, 0.7f).hand(RIGHT, 0.6f, -0.2f, -0.75f);
                pose.foot(LEFT, 0.1f, 0.2f, 0.42f);
            }
            case HOOK -> {
                pose.hips(0.08f, 0.06f, 0)
                        .lean(-26, -24, -24)
                        .chest(-14, -30, -22)
                        .head(-14, -40, -26);
                pose.hand(LEFT, 0.7f, -0.6f, -0.2f).hand(RIGHT, 0.65f, 0.65f, 0.3f);
                pose.set(AIRBORNE, 1).dangle(LEFT, 0, -0.97f, -0.1f).dangle(RIGHT, 0.4f, -0.7f, 0.3f);
            }
            case LAUNCHER -> {
                pose.hips(0, 0.36f, -0.4f).lean(26, 0, 0).chest(46, 0, 0).head(22, 0, 0);
                pose.hands(0.6f, -0.6f, 0.35f);
                pose.set(AIRBORNE, 1).dangle(LEFT, 0.12f, -0.7f, 0.66f).dangle(RIGHT, 0.2f, -0.72f, 0.35f);
            }
            case KICK -> {
                pose.hips(0, 0.1f, -0.36f).lean(-14, 0, 0).chest(52, 0, 0).head(20, 0, 0);
                pose.hand(LEFT, 0.5f, 0.3f, 0.8f).hand(RIGHT, 0.6f, -0.2f, 0.75f);
                pose.set(AIRBORNE, 1).dangle(LEFT, 0.2f, -0.7f, 0.62f).dangle(RIGHT, 0.25f, -0.85f, 0.3f);
            }
            case SPIKE, PLUNGE, SLAM, SHOCK -> {
                pose.hips(0, 0.14f, -0.1f).lean(-24, 0, 0).chest(-26, 0, 0).head(-30, 0, 0);
                pose.hands(0.8f, 0.45f, 0.3f);
                pose.set(AIRBORNE, 1).dangle(LEFT, 0.3f, -0.85f, -0.2f).dangle(RIGHT, 0.3f, -0.65f, 0.3f);
            }
        }
    }

    /** It is carried on the way that it gave, and then drops into a crouch to catch itself. */
    static void stagger(Cue cue, Posture pose) {
        float ticks = cue.ticks;
        pose.by(Ramps.smooth(Robots.STAGGER_TICKS + 2, 19, ticks)).set(ARM_SWING, 0);
        pose.hips(0, -0.24f, -0.16f)
                .lean(12, 0, 0)
                .chest(14, -10 * cue.twist, 0)
                .head(-14, 0, 0);
        pose.hands(0.45f, -0.8f, 0.2f).stance(0.16f, 0.3f * cue.twist);
        contact(cue.blow, pose.by(cue.give * Ramps.smooth(20, 11, ticks)));
        pose.by(cue.give * cue.pulse(4, 10, 19)).add(LEAN, -15);
        if (cue.blow == Strike.HOOK) {
            float left = Math.max(0, 1 - ticks / SPIN_TICKS);
            pose.hands(0.95f, 0.1f, 0).by(1).add(LEAN + 1, -360 * (1 - left * (0.4f + 0.6f * left)));
        } else {
            pose.foot(LEFT, 0.12f, 0.3f, 0.5f).foot(RIGHT, 0.12f, 0, -0.2f);
            pose.add(LEAN + 1, cue.blow == Strike.CROSS ? 28 : 0);
        }
        pose.stiffness = cue.blow == Strike.HOOK && ticks < SPIN_TICKS ? 50 : 26;
    }

    /** Launched, it rises folded, then arches and hangs. Spiked, it is flat under the heel. Thrown, it goes head over heels. */
    static void tumble(Cue cue, Posture pose) {
        Robot robot = cue.robot;
        float flail = 0.28f * cue.wave(2.3f);
        pose.set(AIRBORNE, 1).hips(0, 0, 0).set(ARM_SWING, 0);
        if (robot.plunging) {
            pose.hips(
                    0,
                    0.35f * Ramps.smooth(4, 0, cue.ticks),
                    0.55f - (0.55f + BipedMoves.LIES_BACK) * Ramps.smooth(0, 9, cue.ticks));
            pose.lean(-98, 0, 0).chest(26, 0, 0).head(25, 0, 0).hands(0.5f, 0.45f, 0.7f);
            pose.dangle(LEFT, 0.3f, -0.7f, 0.62f).dangle(RIGHT, 0.35f, -0.8f, 0.4f);
        } else if (robot.launched) {
            float over = Ramps.smooth(-6, 30, cue.ticks);
            pose.lean(-72 * over, 25 * over * cue.twist, 12 * cue.twist)
                    .chest(-38, 18 * cue.twist, 0)
                    .head(-34, 0, 0);
            pose.hand(LEFT, 0.55f, 0.65f + flail, -0.55f).hand(RIGHT, 0.8f, -0.1f - flail, -0.6f);
            pose.dangle(LEFT, 0.2f, -0.55f, 0.2f + flail).dangle(RIGHT, 0.25f, -0.8f, -0.55f - flail);
            if (cue.blow == Strike.LAUNCHER) {
                contact(Strike.LAUNCHER, pose.by(cue.give * Ramps.smooth(13, 3, cue.ticks)));
            }
        } else {
            pose.lean(-25 - 11 * cue.ticks, 0, 22 * cue.twist)
                    .chest(30, 15 * cue.twist, 0)
                    .head(20, 0, 0);
            pose.hand(LEFT, 0.75f, 0.3f + flail, 0.5f).hand(RIGHT, 0.8f, -0.2f - flail, 0.5f);
            pose.dangle(LEFT, 0.3f, -0.6f, 0.4f + flail).dangle(RIGHT, 0.25f, -0.9f, 0.1f - flail);
        }
    }
}
