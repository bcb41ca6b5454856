package shadeverse.view.camera;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** Which way the chase camera looks, in degrees: where the player points it, or left alone, where the hero is going. */
final class Orbit {
    private static final float LOWEST_PITCH = -75;
    private static final float HIGHEST_PITCH = 65;

    // The pitches that the camera settles to.
    private static final float RUNNING_PITCH = -3;
    private static final float AIR_PITCH = -7;
    private static final float DIVING_PITCH = -52;
    private static final float CLIMBING_PITCH = 34;

    /** The share of the path's slope that the camera follows in the air. All of it would be sickening. */
    private static final float SLOPE_SHARE = 0.3f;

    private static final float PITCH_RATE = 2.6f;

    /** The pitch goes on settling this long after a stop, so that a landing does not leave it looking at the road. */
    private static final float LEVELLING_SECONDS = 2;

    /** The camera follows fully from this speed, and not at all when the hero stands still. */
    private static final float FOLLOWING_SPEED = 20;

    /** Slower than this a swimmer is only riding the waves, which is no reason to move the camera. */
    private static final float PADDLING_SPEED = 1;

    /** On foot the player wants to strafe, not to circle. */
    private static final float GROUND_SHARE = 0.4f;

    /** A fight never turns the camera faster than this, in degrees a second. */
    private static final float FASTEST_FIGHT_TURN = 75;

    /** A wider angle than this to the travel turns the camera no faster, and past the second it does not turn at all. */
    private static final float WIDEST_TURN = 65;

    private static final float HEAD_ON = 150;
    private static final float FADE_IN_SECONDS = 0.6f;

    /** How quickly the camera's own turning starts and stops, so that it never jerks. */
    private static final float SPIN_RATE = 9;

    float heading;
    float pitch;

    private final Tuning.Camera tuning;
    private float idleSeconds;
    private float headingSpin;
    private float pitchSpin;
    private float levelling;

    Orbit(Tuning.Camera tuning) {
        this.tuning = tuning;
    }

    void reset(float heading, float pitch) {
        this.heading = heading;
        this.pitch = pitch;
        idleSeconds = tuning.idleSeconds();
        headingSpin = 0;
        pitchSpin = 0;
        levelling = 0;
    }

    void look(float right, float up) {
        if (right != 0 || up != 0) {
            turn(right, up);
            idleSeconds = 0;
            headingSpin = 0;
            pitchSpin = 0;
            levelling = 0;
        }
    }

    /** How far a vector points to the right of the view. */
    float rightOf(Vector3 v) {
        return v.x * MathUtils.cosDeg(heading) + v.z * MathUtils.sinDeg(heading);
    }

    void follow(HeroState hero, Vector3 velocity, Ringside fight, float seconds) {
        idleSeconds += seconds;
        float freedom = MathUtils.clamp((idleSeconds - tuning.idleSeconds()) / FADE_IN_SECONDS, 0, 1);
        float levelSpeed = Vector2.len(velocity.x, velocity.z);
        float moving = Math.min(1, velocity.len() / FOLLOWING_SPEED * 2);
        float turning = hero.stance == Stance.WALL
                ? turnOnWall(hero, velocity) * moving
                : turnBehind(hero, velocity, levelSpeed);
        turning = turning * tuning.followRate()
                + MathUtils.clamp(fight.turn * tuning.fight().turnRate(), -FASTEST_FIGHT_TURN, FASTEST_FIGHT_TURN);
        levelling = Math.max(fight.fighting() ? 1 : moving, levelling - seconds / LEVELLING_SECONDS);
        float tilting = (restingPitch(hero, velocity, levelSpeed) + fight.lookUp - pitch) * PITCH_RATE * levelling;
        headingSpin = Easing.towards(headingSpin, turning * freedom, SPIN_RATE, seconds);
        pitchSpin = Easing.towards(pitchSpin, tilting * freedom, SPIN_RATE, seconds);
        turn(headingSpin * seconds, pitchSpin * seconds);
    }

    private float turnBehind(HeroState hero, Vector3 velocity, float levelSpeed) {
        float turn = Easing.turn(heading, Easing.bearing(velocity));
        // A hero who comes straight at the camera is let come: there is no telling which way round to go.
        float eased = Math.signum(turn)
                * MathUtils.clamp(Math.min(Math.abs(turn), 2 * (HEAD_ON - Math.abs(turn))), 0, WIDEST_TURN);
        return eased * Math.min(1, levelSpeed / FOLLOWING_SPEED) * (hero.stance == Stance.GROUND ? GROUND_SHARE : 1);
    }

    /** The stick is read against the wall, so the camera faces it for a climb and leaves a sideways run as it is. */
    private float turnOnWall(HeroState hero, Vector3 velocity) {
        float turn = Easing.turn(heading, Easing.bearing(hero.facing));
        return hero.pastCorner ? 2 * turn : turn * steepness(velocity);
    }

    private float restingPitch(HeroState hero, Vector3 velocity, float levelSpeed) {
        float slope = MathUtils.atan2Deg(velocity.y, Math.max(levelSpeed, FOLLOWING_SPEED));
        return switch (hero.stance) {
            case GROUND, ATTACK, DODGE, DOWN -> RUNNING_PITCH;
            case VAULT -> AIR_PITCH;
            // Under water the pitch steers, so it is left to the player.
            case SWIM -> hero.diving || levelSpeed < PADDLING_SPEED ? pitch : AIR_PITCH;
            case WALL -> Math.signum(velocity.y) * CLIMBING_PITCH * steepness(velocity);
            case AIR -> {
                if (hero.diving) {
                    yield DIVING_PITCH;
                }
                // A hop leaves the horizon alone; a long fall looks to the landing.
                boolean hop = !hero.floating && hero.clearance < 10;
                yield hop ? RUNNING_PITCH : AIR_PITCH + slope * SLOPE_SHARE;
            }
            case SWING, SPRING, GLIDE, FLY -> AIR_PITCH + slope * SLOPE_SHARE;
        };
    }

    /** 1 for straight up or down, 0 for level. */
    private static float steepness(Vector3 velocity) {
        float vertical = velocity.y * velocity.y / Math.max(1, velocity.len2());
        return vertical * vertical;
    }

    private void turn(float right, float up) {
        heading = 180 + Easing.turn(180, heading + right);
        pitch = MathUtils.clamp(pitch + up, LOWEST_PITCH, HIGHEST_PITCH);
    }
}
