package shadeverse.view.camera;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ramps;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.robots.Robot;

/**
 * Where the camera stands in a fight: further back, higher and to one side, so that a hero does not hide the robot that
 * he is hitting, and far enough back to hold a boss from head to foot.
 */
final class Ringside {
    /** A robot that is fighting this near makes it a fight, and a boss does from further off. */
    private static final float NEAR = 14;

    private static final float BOSS_NEAR = 42;

    /** From this far off a boss fits in the picture with no help. */
    private static final float BOSS_FITS = 15;

    /** Faster than this the hero is only passing, unless he strikes. */
    private static final float PASSING_SPEED = 26;

    /** The view is held this long after the last robot goes, so that it does not pump. */
    private static final float LINGER_SECONDS = 1.2f;

    // In metres and degrees, at their fullest.
    private static final float BACK = 0.6f;
    private static final float BOSS_BACK = 2.4f;
    private static final float ASIDE = 0.75f;
    private static final float RISE = 5;

    /** Left alone, the camera turns until a struck robot is this far to his left, and a boss no further off. */
    private static final float PROFILE = 22;

    private static final float BOSS_OFF_CENTRE = 24;

    /** It looks up by this much after a robot that has been launched. */
    private static final float AFTER_LAUNCH = 14;

    private static final float RATE = 2.4f;
    private static final float SMOOTHING_RATE = 6;

    /** Degrees that the orbit is asked to turn, and to look up from its resting pitch. */
    float turn;

    float lookUp;

    private final Vector3 way = new Vector3();
    private final Vector2 wanted = new Vector2();
    private float lingering;
    private float wantedBoss;

    // Each is eased twice, so that it starts as gently as it ends.
    private final Vector2 leading = new Vector2();
    private final Vector2 fightAndBoss = new Vector2();

    void reset() {
        lingering = 0;
        wantedBoss = 0;
        turn = 0;
        lookUp = 0;
        fightAndBoss.set(leading.setZero());
    }

    void watch(Robot[] robots, HeroState hero, float heading) {
        boolean passing = !hero.stance.isFighting() && hero.velocity.len2() > PASSING_SPEED * PASSING_SPEED;
        Robot boss = null;
        for (Robot robot : robots) {
            float near = robot.kind.isBoss() ? BOSS_NEAR : NEAR;
            if (robot.doing.engaged() && robot.position.dst2(hero.position) < near * near && !passing) {
                lingering = LINGER_SECONDS;
                boss = robot.kind.isBoss() ? robot : boss;
            }
        }
        wantedBoss = boss == null
                ? 0
                : Ramps.smooth(
                        BOSS_FITS,
                        BOSS_FITS / 3,
                        Vector2.dst(boss.position.x, boss.position.z, hero.position.x, hero.position.z));
        turn = 0;
        lookUp = 0;
        frame(boss, hero, heading);
        if (hero.fight.target != FightState.NOBODY && hero.fight.targetLaunched) {
            lookUp = Math.max(lookUp, AFTER_LAUNCH);
        }
        if (hero.stance == Stance.ATTACK
                && hero.fight.strike != Strike.SHOCK
                && hero.fight.target != FightState.NOBODY) {
            profile(robots[hero.fight.target], hero, heading);
        }
    }

    private void frame(@Nullable Robot boss, HeroState hero, float heading) {
        if (boss != null && (hero.stance == Stance.GROUND || hero.stance.isFighting())) {
            float metres = Vector2.len(boss.middle(way).sub(hero.position).x, way.z);
            float off = Easing.turn(heading, Easing.bearing(way));
            boolean fleeing = hero.velocity.dot(way) < -10 * metres;
            turn = fleeing
                    ? 0
                    : (off - MathUtils.clamp(off, -BOSS_OFF_CENTRE, BOSS_OFF_CENTRE)) * Ramps.smooth(1, 5, metres);
            lookUp = MathUtils.clamp(0.9f * MathUtils.atan2Deg(way.y - HeroState.HEIGHT, metres + 8), 0, 26);
        }
    }

    private void profile(Robot target, HeroState hero, float heading) {
        float off = Easing.turn(heading, Easing.bearing(way.set(target.position).sub(hero.position)));
        if (off > -PROFILE && off < 2 * PROFILE && !target.kind.isBoss()) {
            turn = off + PROFILE;
        }
    }

    void ease(float seconds) {
        lingering = Math.max(0, lingering - seconds);
        leading.lerp(wanted.set(lingering > 0 ? 1 : 0, wantedBoss), Easing.share(RATE, seconds));
        fightAndBoss.lerp(leading, Easing.share(SMOOTHING_RATE, seconds));
    }

    /** Whether a fight is on now. */
    boolean fighting() {
        return lingering > 0;
    }

    /** Metres further from the hero. */
    float back() {
        return BACK * fightAndBoss.x + BOSS_BACK * fightAndBoss.y;
    }

    /** Metres to the right. It goes left, since a hero strikes toward his left. */
    float aside() {
        return -ASIDE * fightAndBoss.x;
    }

    /** Degrees further up round the hero. */
    float rise() {
        return RISE * fightAndBoss.x * (1 - 0.6f * fightAndBoss.y);
    }
}
