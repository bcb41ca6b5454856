package shadeverse.art.robots.motion;

import static shadeverse.art.robots.motion.Posture.EYE;
import static shadeverse.art.robots.motion.Posture.GUN_PITCH;
import static shadeverse.art.robots.motion.Posture.HEAD;
import static shadeverse.art.robots.motion.Posture.HIPS;
import static shadeverse.art.robots.motion.Posture.LEAN;
import static shadeverse.art.robots.motion.Posture.RECOIL;
import static shadeverse.art.robots.motion.Posture.SPREAD;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.hero.Ease;
import shadeverse.art.robots.model.WardenModel;
import shadeverse.sim.content.Attack;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.robots.Robot;

/** A robot that hovers or floats. It acts with its whole body, by banking, rearing and spinning. Its hips move in metres. */
final class Craft implements Rig {
    private final RobotKind.Body body;
    private final Joint[] joints;
    private final Joint hull;

    /** In degrees: the rotors, the radar or the shutters. */
    private float spin;

    Craft(RobotKind.Body body) {
        this.body = body;
        joints = Joint.several(
                body == RobotKind.Body.DRONE ? 6 : body == RobotKind.Body.BOAT ? 4 : 4 + WardenModel.SHUTTERS);
        hull = joints[0];
    }

    @Override
    public Joint[] joints() {
        return joints;
    }

    @Override
    public void choose(Cue cue, Posture pose) {
        Robot robot = cue.robot;
        Attack attack = robot.attack;
        float ahead = MathUtils.clamp(cue.ahead(robot.velocity) / robot.kind.speed(), -1, 1);
        float aside = MathUtils.clamp(cue.aside(robot.velocity) / robot.kind.speed(), -1, 1);
        pose.hips(0, 0.08f * cue.wave(0.6f), 0)
                .lean(20 * ahead + 2 * cue.wave(0.43f), 0, 26 * aside + 3 * cue.wave(0.37f));
        switch (robot.doing) {
            case AWAY, SURROUND, CLOSE_IN, DASH -> {}
            case WAITING, PATROL -> pose.head(8, 40 * cue.scan(), 0).set(EYE, 0.6f);
            case NOTICE ->
                pose.by(cue.pulse(3, 14, 36))
                        .hips(0, 0.4f, -0.3f)
                        .lean(-24, 0, 0)
                        .set(SPREAD, 1)
                        .set(EYE, 2.5f);
            case ATTACK -> {
                if (attack != null) {
                    attack(attack, cue, pose);
                }
            }
            case TUMBLE -> pose.lean(robot.launched ? -50 : -30 - 13 * cue.ticks, 0, 35 * cue.twist);
            case STAGGER, SNARED -> pose.lean(-15, 22 * cue.wave(3.1f), 22 * cue.wave(2.3f));
            case FALLEN, STUNNED -> {
                pose.hips(0, robot.grounded ? -0.12f * robot.kind.height() : 0, 0)
                        .lean(14, 0, 20 + 3 * cue.wave(0.8f));
                pose.head(14, 0, 12).set(EYE, cue.wave(5) > 0.4f ? 0.9f : 0.1f);
            }
        }
        pose.by(cue.shedding)
                .hips(0, 0.6f, -0.5f)
                .lean(-22, 0, 3 * cue.wave(8))
                .set(SPREAD, 1.6f)
                .set(EYE, 2.5f);
        pose.by(cue.flinch).add(LEAN, 24 * cue.ahead(robot.hitAlong)).add(LEAN + 2, 16 * cue.aside(robot.hitAlong));
    }

    private static void attack(Attack attack, Cue cue, Posture pose) {
        float drawn = cue.wind * (1 - cue.strike);
        float struck = cue.strike * (1 - cue.rest);
        float recoil = pose.now[RECOIL];
        switch (attack.style()) {
            case RAM, PUNCH -> {
                pose.by(drawn)
                        .hips(0, 0.5f, -1.2f)
                        .lean(-30, 0, 3 * cue.wave(9))
                        .set(SPREAD, -0.3f);
                boolean charging = cue.ticks < attack.windUp() + attack.active();
                pose.by(struck).lean(charging ? 68 : 10, 0, charging ? 0 : 16 * cue.wave(1.4f));
            }
            case RING, STOMP -> {
                pose.by(drawn).hips(0, 0.9f, 0).set(SPREAD, 1);
                pose.by(struck).hips(0, -0.6f, 0).set(SPREAD, 1.6f);
            }
            case BOLTS, BEAM -> {
                pose.by(drawn + struck).hips(0, 0, -0.3f * recoil).set(SPREAD, 1);
                pose.lean(0.6f * pose.now[GUN_PITCH] - 14 * recoil, 0, 3 * drawn * cue.wave(10));
            }
        }
    }

    @Override
    public void assemble(Cue cue, float[] dials, float seconds) {
        float pace = (1 + 5 * Math.max(0, dials[SPREAD])) * (1 - cue.open);
        spin = seconds == Float.POSITIVE_INFINITY ? 0 : (spin + 70 * pace * seconds) % 360;
        if (body == RobotKind.Body.BOAT) {
            sail(cue, dials);
            return;
        }
        hull.set(cue.root).move(dials[HIPS], cue.robot.kind.height() / 2 + dials[HIPS + 1], -dials[HIPS + 2]);
        hull.yaw(dials[LEAN + 1]).pitch(dials[LEAN]).roll(dials[LEAN + 2]);
        if (body == RobotKind.Body.DRONE) {
            fly(cue, dials);
        } else {
            hang(cue, dials);
        }
    }

    private void fly(Cue cue, float[] dials) {
        hull.yaw(dials[HEAD + 1] / 2);
        joints[1].set(hull).move(0, 0.06f, -0.32f).yaw(dials[HEAD + 1] / 2).pitch(0.4f * dials[GUN_PITCH]);
        for (int side = 0; side < 2; side++) {
            float sign = 2 * side - 1;
            Joint duct = joints[2 + side].set(hull).move(0.3f * sign, 0.08f, 0).roll(sign * (12 - 52 * dials[SPREAD]));
            duct.move(0.36f * sign, 0, 0).pitch(18);
            joints[4 + side].set(duct).yaw(sign * 1500 * cue.seconds);
        }
    }

    /** A boat lifts its bow with speed, and heels far less than a drone banks. */
    private void sail(Cue cue, float[] dials) {
        hull.set(cue.root)
                .move(0, dials[HIPS + 1] / 3, -dials[HIPS + 2] / 3)
                .pitch(-17 * Ease.sin(dials[LEAN] / 360))
                .roll(dials[LEAN + 2]);
        joints[1].set(hull).move(0, 1.5f + 0.1f * dials[SPREAD], -0.7f).yaw(1.5f * dials[HEAD + 1]);
        joints[2].set(joints[1]).pitch(dials[GUN_PITCH]).move(0, 0, 0.35f * dials[RECOIL]);
        joints[3].set(hull).move(0, 2.55f, 1.72f).yaw(3 * spin);
    }

    /** The shutters stand in two fans, which flare for an attack and droop while the guard is open. */
    private void hang(Cue cue, float[] dials) {
        float unit = WardenModel.SCALE;
        float spread = dials[SPREAD];
        joints[1]
                .set(hull)
                .move(0, unit * (0.88f + 0.3f * Math.max(0, spread) + 0.3f * cue.open), 0)
                .roll(dials[HEAD + 2]);
        joints[1].yaw(-spin / 3);
        joints[2]
                .set(hull)
                .yaw(dials[HEAD + 1] / 2)
                .move(0, unit * 0.4f, unit * (0.2f * dials[RECOIL] - 1.24f))
                .pitch(dials[HEAD] / 2)
                .roll(dials[HEAD + 2]);
        joints[3]
                .set(hull)
                .move(0, -1.25f * unit, 0)
                .pitch(0.6f * dials[LEAN] + 8 * cue.wave(0.7f))
                .roll(0.6f * dials[LEAN + 2]);
        float radius = unit * (1.05f + 0.35f * cue.phase + 0.3f * spread);
        float gap = 33 + 6 * cue.phase + 6 * spread - 19 * cue.open;
        for (int i = 0; i < WardenModel.SHUTTERS; i++) {
            int rank = i / 2 - 1;
            float degrees = 76 + 22 * cue.open + gap * rank + 4 * Ease.sin(0.5f * cue.seconds + rank / 6f);
            joints[4 + i].set(hull).roll(i % 2 == 0 ? degrees : -degrees).move(0, radius, 0.3f + 0.2f * rank);
            joints[4 + i].pitch(14 * spread - 8 - 30 * cue.open);
        }
    }
}
