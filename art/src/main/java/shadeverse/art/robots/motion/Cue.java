package shadeverse.art.robots.motion;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.sim.Ramps;
import shadeverse.sim.content.Attack;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.robots.Robot;

/** What a robot's poses are timed by, in one frame. */
final class Cue {
    /** A strike sets off this many ticks early, which is how long the springs take to deliver it. */
    private static final float EARLY = 4.5f;

    /** The ticks that a gun takes to come forward again. */
    private static final float RECOIL_TICKS = 9;

    final Robot robot;

    /** Its own clock, and how long it has been doing this. */
    float seconds;

    float ticks;

    /** From 1 as a blow lands to 0, and which way that blow twists it. */
    float flinch;

    float twist = 1;

    /** The last blow, and the share of a full reaction that its build allows. What is not a strike counts as a Slam. */
    Strike blow = Strike.JAB;

    final float give;

    /** From 1 as a boss bursts into a new phase to 0. */
    float shedding;

    /** From 0 to 1 in turn through an attack: drawn back, let go, and recovered. */
    float wind;

    float strike;
    float rest;

    /** How far its armour stands open, and its phase, both eased. */
    float open;

    float phase;

    /** The middle of its underside, facing the way that it is seen to. */
    final Joint root = new Joint();

    Cue(Robot robot) {
        this.robot = robot;
        give = robot.kind.body() == RobotKind.Body.TROOPER ? 1 : 0.7f;
        seconds = 1.7f * robot.id;
    }

    /** Times an attack, and sets the glow, aim and recoil that all bodies share. */
    void time(Attack attack, Posture pose) {
        float active = ticks - attack.windUp();
        wind = Ramps.smooth(0, 0.55f * attack.windUp(), ticks);
        strike = Ramps.smooth(-EARLY, 2 - EARLY, active);
        rest = Ramps.smooth(0.35f * attack.recover(), attack.recover(), active - attack.active());
        float charge = Math.min(1, ticks / attack.windUp()) * Ramps.smooth(10, 0, active - attack.active());
        pose.set(Posture.CHARGE, charge);
        pose.set(Posture.GUN_PITCH, -MathUtils.asinDeg(MathUtils.clamp(robot.aim.y, -1, 1)) * wind * (1 - rest));
        if (active >= 0 && attack.style() == Attack.Style.BOLTS) {
            float gap = (float) attack.active() / attack.count();
            float since = active - gap * Math.min(attack.count() - 1, (int) (active / gap));
            pose.set(Posture.RECOIL, Ramps.smooth(RECOIL_TICKS, 2, since));
        }
        pose.stiffness = strike > 0 && rest == 0 ? 60 : 24;
    }

    /** Whether a hit-stop holds it on its feet, before the blow has moved it. */
    boolean braced() {
        return robot.frozenTicks > 0
                && robot.kind.build() == RobotKind.Build.LIGHT
                && robot.position.y - robot.floor < 0.3f;
    }

    /** From -1 to 1, so many times a second. */
    float wave(float hertz) {
        return Ease.sin(hertz * seconds);
    }

    /** The same, but it dwells at each end, as a searchlight does. */
    float scan() {
        return MathUtils.clamp(2.2f * wave(0.19f), -1, 1);
    }

    /** Rises to 1 by one tick of this doing, and falls away between two later ones. */
    float pulse(float up, float held, float down) {
        return Ramps.smooth(0, up, ticks) * Ramps.smooth(down, held, ticks);
    }

    float ahead(Vector3 way) {
        return -way.dot(root.back);
    }

    float aside(Vector3 way) {
        return way.dot(root.right);
    }
}
