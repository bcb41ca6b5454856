package shadeverse.view.camera;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ramps;
import shadeverse.sim.content.FightCameraTuning;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.move.Level;
import shadeverse.sim.robots.Robot;

/**
 * Where the camera stands in a fight: round to one side, so that a hero and the robot that he is hitting stand side by
 * side; and against a boss low down, with the longest lens that holds it from head to foot.
 */
final class Ringside {
    /** A robot that is this nearly dead ahead, in degrees, is put on his left, which most strikes are drawn for. */
    private static final float FAVOURS_LEFT = 6;

    /** A hero who runs faster than this is steering by the camera, so it does not turn under him. */
    private static final float RUNNING_SPEED = 8;

    /** With no robot in the picture it looks round for one, this much more gently than it follows a strike. */
    private static final float GLANCE_SHARE = 0.5f;

    private static final float IN_VIEW = 30;
    private static final float SIDESTEP = 25;

    /** A boss's head may be this many degrees above the low eye, and this many more for each degree of the lens. */
    private static final float HEAD_DEGREES = 4;

    private static final float HEAD_SHARE = 0.52f;
    private static final float EYE_HEIGHT = 0.9f;
    private static final float WITH_CREST = 1.1f;
    private static final float SMOOTHING_RATE = 7;
    private static final float WIDENING_RATE = 9;

    /** A beaten boss is framed for as long as its fire lasts. */
    private static final int BURST_TICKS = 80;

    /** Degrees that the orbit is asked to turn, and to look up from its resting pitch. */
    float turn;

    float lookUp;

    private final FightCameraTuning tuning;
    private final float distance;
    private final float plainFov;
    private final Vector3 way = new Vector3();
    private @Nullable Robot threat;
    private float lingering;
    private float trading;
    private int side = -1;

    private final Dial back = new Dial();
    private final Dial aside = new Dial();
    private final Dial rise = new Dial();
    private final Dial zoom = new Dial();

    /** A value that is eased twice, so that it starts as gently as it ends. */
    private static final class Dial {
        float wanted;
        float leading;
        float value;

        void ease(float rate, float seconds) {
            leading = Easing.towards(leading, wanted, rate, seconds);
            value = Easing.towards(value, leading, SMOOTHING_RATE, seconds);
        }

        void reset() {
            wanted = 0;
            leading = 0;
            value = 0;
        }
    }

    Ringside(FightCameraTuning tuning, float distance, float plainFov) {
        this.tuning = tuning;
        this.distance = distance;
        this.plainFov = plainFov;
    }

    void reset() {
        lingering = 0;
        trading = 0;
        side = -1;
        turn = 0;
        lookUp = 0;
        back.reset();
        aside.reset();
        rise.reset();
        zoom.reset();
    }

    void watch(Robot[] robots, HeroState hero, float heading) {
        Robot boss = survey(robots, hero, heading);
        turn = 0;
        lookUp = 0;
        back.wanted = fighting() ? tuning.back() : 0;
        rise.wanted = fighting() ? tuning.rise() : 0;
        zoom.wanted = fighting() ? tuning.fov() - plainFov : 0;
        int target = hero.fight.target;
        if (hero.stance == Stance.ATTACK && hero.fight.strike != Strike.SHOCK) {
            trading = tuning.lingerSeconds();
        }
        boolean standing = hero.stance.isFighting()
                || (hero.stance == Stance.GROUND && Level.length(hero.velocity) < RUNNING_SPEED);
        if (boss != null) {
            frame(boss, hero, heading, standing);
        } else if (threat != null && (standing || treading(hero))) {
            turn = GLANCE_SHARE * overshoot(threat, hero, heading);
        }
        if (target != FightState.NOBODY && trading > 0 && standing) {
            turn = turnToHold(robots[target], hero, heading, tuning.profile(), 180 - tuning.profile());
        }
        if (target != FightState.NOBODY && hero.fight.targetLaunched) {
            lookUp = Math.max(lookUp, tuning.afterLaunch());
        }
        aside.wanted = fighting() ? side * tuning.aside() : 0;
    }

    /** Notes whether there is a fight, and which of its robots is most nearly in view. Returns its boss. */
    private @Nullable Robot survey(Robot[] robots, HeroState hero, float heading) {
        threat = null;
        if (!hero.stance.isFighting() && hero.velocity.len() > tuning.passingSpeed()) {
            return null;
        }
        Robot boss = null;
        for (Robot robot : robots) {
            boolean bursting =
                    !robot.present() && robot.kind.isBoss() && robot.health == 0 && robot.ticks < BURST_TICKS;
            if (robot.doing.engaged() || bursting) {
                float near = robot.kind.isBoss() ? tuning.boss().near() : tuning.near();
                float metres = robot.position.dst(hero.position);
                if (metres < tuning.threatNear()
                        && robot.health > 0
                        && (threat == null
                                || Math.abs(overshoot(robot, hero, heading))
                                        < Math.abs(overshoot(threat, hero, heading)))) {
                    threat = robot;
                }
                if (metres < near) {
                    lingering = tuning.lingerSeconds();
                    boss = robot.kind.isBoss() ? robot : boss;
                }
            }
        }
        return boss;
    }

    private static boolean treading(HeroState hero) {
        return hero.stance == Stance.SWIM && Level.length(hero.velocity) < 2;
    }

    /** The turn that would just bring a robot well into the picture. */
    private float overshoot(Robot robot, HeroState hero, float heading) {
        float off = offCentre(robot, hero, heading);
        return off - MathUtils.clamp(off, -IN_VIEW, IN_VIEW);
    }

    private float offCentre(Robot robot, HeroState hero, float heading) {
        return Easing.turn(heading, Easing.bearing(way.set(robot.position).sub(hero.position)));
    }

    private void frame(Robot boss, HeroState hero, float heading, boolean standing) {
        FightCameraTuning.Boss framing = tuning.boss();
        float metres = Vector2.dst(boss.position.x, boss.position.z, hero.position.x, hero.position.z);
        float face = metres + distance - boss.kind.radius() / 2;
        float head = boss.position.y + WITH_CREST * boss.kind.height() - hero.position.y - EYE_HEIGHT;
        float fov = (MathUtils.atan2Deg(head, face) - HEAD_DEGREES) / HEAD_SHARE;
        float widest = HEAD_DEGREES + HEAD_SHARE * framing.widestFov();
        float needed = head * MathUtils.cosDeg(widest) / MathUtils.sinDeg(widest) - face;
        zoom.wanted = MathUtils.clamp(fov, framing.narrowestFov(), framing.widestFov()) - plainFov;
        back.wanted = MathUtils.clamp(needed, 0, framing.back());
        rise.wanted = 0;
        if (hero.stance == Stance.GROUND || hero.stance.isFighting()) {
            boolean fleeing = hero.velocity.dot(way.set(boss.position).sub(hero.position)) < -10 * metres;
            float turning = turnToHold(boss, hero, heading, standing ? framing.profile() : 0, framing.offCentre());
            turn = fleeing ? 0 : turning * Ramps.smooth(1, 4, metres);
            lookUp = head > 0 ? framing.lookUp() : 0;
        }
    }

    /** The least turn that leaves a robot between two angles from straight ahead, on whichever side is nearer. */
    private float turnToHold(Robot robot, HeroState hero, float heading, float least, float most) {
        float off = offCentre(robot, hero, heading);
        side = off > (side < 0 ? FAVOURS_LEFT : -FAVOURS_LEFT) ? 1 : -1;
        return off - side * MathUtils.clamp(side * off, least, most);
    }

    /** Asks for a turn on round the hero, away from a trunk or a post that hides him. */
    void sidestep() {
        turn -= side * SIDESTEP;
    }

    void ease(float seconds) {
        lingering = Math.max(0, lingering - seconds);
        trading = Math.max(0, trading - seconds);
        back.ease(tuning.rate(), seconds);
        aside.ease(tuning.rate(), seconds);
        rise.ease(tuning.rate(), seconds);
        // It widens quickly, so that a lunge at a boss never cuts off its head.
        zoom.ease(zoom.wanted > zoom.leading ? WIDENING_RATE : tuning.rate(), seconds);
    }

    /** Whether a fight is on now. */
    boolean fighting() {
        return lingering > 0;
    }

    /** Metres further from the hero. */
    float back() {
        return back.value;
    }

    /** Metres to the right, toward the robot's side of him. */
    float aside() {
        return aside.value;
    }

    /** Degrees further up round the hero. */
    float rise() {
        return rise.value;
    }

    /** The lens at a standstill, in degrees. */
    float fov() {
        return plainFov + zoom.value;
    }
}
