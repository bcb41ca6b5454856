package shadeverse.view.camera;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.World;

/** Follows a hero: behind his travel unless the player says otherwise, wider with speed, and never inside a wall. */
public final class ChaseCamera {
    /** Long frames are followed in steps of at most this, so that the frame rate does not change the path. */
    private static final float LONGEST_STEP = 1 / 120f;

    private static final float LONGEST_FRAME = 0.25f;

    /** The camera orbits the hero's chest and looks above it by this share of the field of view. */
    private static final float CHEST = 1.1f;

    private static final float HEADROOM = 0.125f;

    /** Looking up lowers the eye by only this share of the angle, which keeps it off the ground. */
    private static final float UPWARD_ORBIT = 0.85f;

    /** The view is at its narrowest up to the first speed and at its widest from the second. */
    private static final float JOG = 12;

    private static final float FLAT_OUT = 46;

    /** Streaks of wind start at a jog in the air and are at their fullest from this speed. */
    private static final float GALE = 38;

    // How quickly each value closes on its target, per second.
    private static final float LENS_RATE = 4;
    private static final float DISTANCE_RATE = 2.2f;
    private static final float ROLL_RATE = 3.5f;

    /** The sideways acceleration, and the offset of the anchor, that give the full roll. */
    private static final float FULL_ROLL_ACCELERATION = 45;

    private static final float FULL_ROLL_OFFSET = 14;

    private final Tuning.Camera tuning;
    private final float closing;
    private final Orbit orbit;
    private final Lag lag = new Lag();
    private final Ringside ringside;
    private final Handover handover = new Handover();
    private final Boom boom;
    private final Buoy buoy;
    private final Vector3 chest = new Vector3();
    private final Vector3 lastChest = new Vector3();
    private final Vector3 velocity = new Vector3();
    private final Vector3 moved = new Vector3();
    private final Vector3 wanted = new Vector3();
    private final Vector3 scratch = new Vector3();
    private boolean following;
    private int followed;
    private float distance;
    private float rush;
    private float roll;
    private float wind;
    private float widening;
    private boolean steady;

    public ChaseCamera(Tuning.Camera tuning, World world) {
        this.tuning = tuning;
        closing = (float) (Math.tan(Math.toRadians(tuning.fov() / 2)) / Math.tan(Math.toRadians(tuning.fastFov() / 2)));
        orbit = new Orbit(tuning);
        ringside = new Ringside(tuning.fight(), tuning.distance(), tuning.fov());
        boom = new Boom(world);
        buoy = new Buoy(world);
        distance = tuning.distance();
    }

    /** Cuts to a place's opening shot, which holds until the hero moves. */
    public void open(Place place) {
        orbit.reset(place.heading(), place.pitch());
        lag.reset();
        ringside.reset();
        handover.reset();
        boom.reset();
        buoy.reset();
        following = false;
        distance = tuning.distance();
        rush = 0;
        roll = 0;
        wind = 0;
    }

    /** The player turns the camera, in degrees. It takes effect in full, with no easing. */
    public void look(float right, float up) {
        orbit.look(right, up);
    }

    /** Adds to the field of view at every speed. */
    public void widen(float degrees) {
        widening = degrees;
    }

    /** A steady camera keeps the horizon level and its lens the same at any speed, and shows no streaks of wind. */
    public void steady(boolean wanted) {
        steady = wanted;
    }

    /** In degrees clockwise from north. The stick is relative to this. */
    public float heading() {
        return orbit.heading;
    }

    public float pitch() {
        return orbit.pitch;
    }

    /** How strongly to draw streaks of wind, from 0 at a run to 1 in a fast swing. */
    public float wind() {
        return wind;
    }

    /** Looks for a fight to frame. Call it before {@link #follow}. */
    public void watch(Robot[] robots, HeroState hero) {
        ringside.watch(robots, hero, orbit.heading);
        if (ringside.fighting() && hero.onFoot() && boom.behindAPole()) {
            ringside.sidestep();
        }
    }

    /** Moves on by {@code seconds} to the moment {@code alpha} of the way between two ticks, and sets {@code out}. */
    public void follow(HeroState previous, HeroState current, float alpha, float seconds, Camera out) {
        chest.set(previous.position).lerp(current.position, alpha).add(0, CHEST, 0);
        velocity.set(previous.velocity).lerp(current.velocity, alpha);
        if (current.stance.isFighting()) {
            // A lunge is not travel, so it neither turns the camera nor widens its lens.
            velocity.setZero();
        }
        moved.set(chest).sub(following ? lastChest : chest);
        if (following && current.id != followed) {
            handover.begin(moved.mulAdd(velocity, -seconds));
            moved.set(velocity).scl(seconds);
        }
        followed = current.id;
        lastChest.set(chest);
        following = true;

        float elapsed = MathUtils.clamp(seconds, 0, LONGEST_FRAME);
        int steps = (int) Math.ceil(elapsed / LONGEST_STEP);
        moved.scl(1f / Math.max(1, steps));
        float bank = bank(previous, current);
        for (int i = 0; i < steps; i++) {
            ease(current, bank, elapsed / steps);
        }
        buoy.follow(current, alpha, elapsed);
        frame(elapsed, out);
    }

    private void ease(HeroState hero, float bank, float seconds) {
        ringside.ease(seconds);
        handover.advance(seconds);
        orbit.follow(hero, velocity, ringside, seconds);
        lag.follow(moved, hero.stance.isFighting(), ringside.fighting(), seconds);
        float speed = steady ? 0 : MathUtils.clamp(MathUtils.norm(JOG, FLAT_OUT, velocity.len()), 0, 1);
        rush = Easing.towards(rush, speed, LENS_RATE, seconds);
        roll = Easing.towards(roll, bank * tuning.roll() * (float) Math.sqrt(speed), ROLL_RATE, seconds);
        boolean afoot = hero.stance == Stance.GROUND || hero.stance == Stance.WALL;
        float gale = afoot || steady ? 0 : MathUtils.clamp(MathUtils.norm(JOG, GALE, velocity.len()), 0, 1);
        wind = Easing.towards(wind, gale, LENS_RATE, seconds);
        // Only a chain of swings pulls back, and it stays back between them.
        boolean swinging = hero.webbed || (hero.stance == Stance.AIR && hero.floating);
        distance =
                Easing.towards(distance, swinging ? tuning.swingDistance() : tuning.distance(), DISTANCE_RATE, seconds);
    }

    /** From -1 to 1: towards the line in a swing, and into any turn in the air. */
    private float bank(HeroState previous, HeroState current) {
        if (current.stance == Stance.GROUND
                || current.stance == Stance.VAULT
                || current.stance == Stance.SWIM
                || current.stance.isFighting()) {
            return 0;
        }
        if (current.stance == Stance.WALL) {
            return orbit.rightOf(current.wallNormal);
        }
        float turning = orbit.rightOf(scratch.set(current.velocity).sub(previous.velocity)) * Ticks.PER_SECOND;
        float line =
                current.webbed ? orbit.rightOf(scratch.set(current.anchorPoint).sub(current.position)) : 0;
        return MathUtils.clamp(turning / FULL_ROLL_ACCELERATION + line / FULL_ROLL_OFFSET, -1, 1);
    }

    private void frame(float seconds, Camera out) {
        out.fov = MathUtils.lerp(ringside.fov(), tuning.fastFov(), rush) + widening;
        double yaw = Math.toRadians(orbit.heading);
        double tilt = Math.toRadians(
                (orbit.pitch > 0 ? orbit.pitch * UPWARD_ORBIT : orbit.pitch) - HEADROOM * out.fov - ringside.rise());
        // The eye closes in as the lens widens, so that the street stretches and the hero keeps his size.
        float reach = distance * MathUtils.lerp(1, closing, rush) + ringside.back();
        float back = reach * (float) Math.cos(tilt);
        wanted.set(-back * (float) Math.sin(yaw), -reach * (float) Math.sin(tilt), back * (float) Math.cos(yaw));
        wanted.add(
                ringside.aside() * MathUtils.cosDeg(orbit.heading),
                0,
                ringside.aside() * MathUtils.sinDeg(orbit.heading));
        handover.delay(wanted.add(lag.offset(scratch)).add(chest));
        buoy.ride(chest, wanted);
        out.eye.set(boom.reach(chest, wanted, ringside.fighting(), seconds));

        // Where a wall has moved the eye, the view turns by as much, so that the hero keeps his place in the picture.
        wanted.sub(chest);
        scratch.set(out.eye).sub(chest);
        out.heading = orbit.heading
                + Easing.turn(Easing.bearing(wanted), Easing.bearing(scratch)) * levelness(scratch) * levelness(wanted);
        out.pitch = MathUtils.clamp(orbit.pitch - ringside.rise() + elevation(wanted) - elevation(scratch), -89, 89);
        out.roll = roll;
    }

    private static float elevation(Vector3 v) {
        return MathUtils.atan2Deg(v.y, Vector2.len(v.x, v.z));
    }

    /** Falls to 0 as the eye comes directly over the hero, where its bearing means nothing. */
    private static float levelness(Vector3 v) {
        return Math.min(1, (v.x * v.x + v.z * v.z) / 4);
    }
}
