package shadeverse.art.robots.motion;

import static shadeverse.art.robots.motion.Posture.ARM_SWING;
import static shadeverse.art.robots.motion.Posture.CHEST;
import static shadeverse.art.robots.motion.Posture.HIPS;
import static shadeverse.art.robots.motion.Posture.LEFT;
import static shadeverse.art.robots.motion.Posture.RECOIL;
import static shadeverse.art.robots.motion.Posture.RIGHT;
import static shadeverse.art.robots.motion.Posture.SPREAD;

import shadeverse.sim.content.Attack;

/** Each attack of a two-legged robot is two keys: a wind-up that changes its whole outline, and the strike. */
final class BipedAttacks {
    private BipedAttacks() {}

    static void pose(Attack.Style style, boolean bulky, boolean armed, Cue cue, Posture pose) {
        float drawn = cue.wind * (1 - cue.strike);
        float struck = cue.strike * (1 - cue.rest);
        pose.set(ARM_SWING, 0);
        if (style == Attack.Style.PUNCH || style == Attack.Style.RAM) {
            punch(pose, drawn, struck);
        } else if (style == Attack.Style.STOMP) {
            if (armed) {
                hammer(pose, drawn, struck);
            } else {
                stamp(pose, drawn, struck);
            }
        } else if (!bulky) {
            palm(cue, pose, drawn + struck);
        } else if (armed) {
            bareChest(cue, pose, drawn, struck, style == Attack.Style.BEAM);
        } else {
            pose.by(drawn + struck)
                    .hips(0, -0.1f, -0.06f)
                    .stance(0.25f, 0.12f)
                    .chest(9, 0, 0)
                    .set(SPREAD, 1);
            pose.add(HIPS + 2, -0.08f * pose.now[RECOIL]).add(CHEST, -9 * pose.now[RECOIL]);
        }
    }

    private static void punch(Posture pose, float drawn, float struck) {
        pose.by(drawn)
                .hips(0.04f, -0.17f, -0.2f)
                .lean(-9, 12, 0)
                .chest(-6, 58, -8)
                .head(8, -62, 0)
                .stance(0.14f, 0.3f);
        pose.hand(RIGHT, 0.6f, 0.6f, -0.35f).hand(LEFT, -0.1f, 0.08f, 0.92f);
        pose.by(struck)
                .hips(0, -0.2f, 0.1f)
                .lean(14, -4, 0)
                .chest(14, -48, 6)
                .head(-22, 44, 0)
                .stance(0.1f, 0.34f);
        pose.hand(RIGHT, -0.15f, 0.25f, 1).hand(LEFT, 0.35f, -0.5f, -0.5f);
    }

    /** It leans away from its own arm, which puts the palm where the bolt starts. */
    private static void palm(Cue cue, Posture pose, float aimed) {
        float recoil = pose.now[RECOIL];
        float rise = cue.robot.aim.y;
        pose.by(aimed)
                .hips(-0.1f, -0.16f, -0.2f - 0.08f * recoil)
                .chest(-4 - 14 * recoil, -24, 0)
                .head(6, 24, 6);
        pose.stance(0.2f, -0.3f)
                .hand(RIGHT, -0.12f, rise + 0.45f * recoil, 0.97f - 0.3f * recoil)
                .wrist(RIGHT, 80);
        pose.hand(LEFT, 0.8f, -0.2f, -0.45f);
    }

    private static void hammer(Posture pose, float drawn, float struck) {
        pose.by(drawn)
                .hips(0, 0, -0.1f)
                .lean(-5, 0, 0)
                .chest(-17, 0, 0)
                .head(10, 0, 0)
                .hands(-0.05f, 0.95f, -0.05f);
        pose.stance(0.18f, 0.05f);
        pose.by(struck)
                .hips(0, -0.33f, -0.12f)
                .lean(24, 0, 0)
                .chest(24, 0, 0)
                .head(-38, 0, 0)
                .hands(-0.12f, -0.8f, 0.68f);
        pose.stance(0.18f, 0.05f);
    }

    private static void stamp(Posture pose, float drawn, float struck) {
        pose.by(drawn)
                .hips(-0.14f, 0.1f, -0.1f)
                .lean(-20, 0, -14)
                .chest(-6, 0, 0)
                .head(25, 0, 0)
                .foot(RIGHT, 0.12f, 0.85f, 0.45f);
        pose.by(struck).hips(0.05f, -0.34f, 0.08f).lean(12, 0, 5).chest(6, 0, 0).foot(RIGHT, 0.12f, 0, 0.45f);
    }

    /** He hugs a beam's charge to his chest and throws his arms wide to loose it. A volley needs only the second. */
    private static void bareChest(Cue cue, Posture pose, float drawn, float struck, boolean beam) {
        float recoil = pose.now[RECOIL];
        pose.by(beam ? struck : drawn + struck)
                .hips(0, -0.04f, 0.1f - 0.05f * recoil)
                .lean(0, 0, 0)
                .stance(0.16f, 0.2f);
        pose.chest(-5 - 8 * recoil, 0, 0)
                .head(10, 0, 0)
                .hands(0.9f, beam ? 0.1f : -0.35f, -0.3f)
                .set(SPREAD, 0.6f);
        if (beam) {
            pose.add(CHEST + 2, 1.5f * cue.wave(11));
            pose.by(drawn)
                    .hips(0, -0.14f, 0)
                    .chest(10, 0, 2 * cue.wave(9))
                    .head(8, 0, 0)
                    .stance(0.16f, 0.2f);
            pose.hand(LEFT, -0.2f, 0.15f, 0.62f)
                    .hand(RIGHT, -0.2f, -0.5f, 0.62f)
                    .set(SPREAD, 1);
        }
    }
}
