package shadeverse.sim.move;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Anchor;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.World;

/**
 * Picks where a web sticks. It works out the point in the air that would give the best arc from the hero's present
 * flight, then takes the real surface that comes closest to it and is ahead, high enough and in sight.
 */
final class AnchorChoice implements World.AnchorOffers {
    /** The line should come taut when the hero is falling this steeply (drop over run), which shapes the swoop. */
    private static final float ENTRY_SLOPE = 0.45f;

    private static final float LONGEST_SLACK_SECONDS = 0.8f;

    /** The sines of the line's angle from the vertical as it comes taut. */
    private static final float LEAST_LEAN = 0.4f;

    private static final float MOST_LEAN = 0.85f;

    /** How many metres the stick counts for, against the velocity, in deciding which way is ahead. */
    private static final float STICK_WEIGHT = 60;

    /** How far the ideal point moves to the inside of a turn, in metres a radian. */
    private static final float TURN_SHIFT = 12;

    /** Scores are in metres from the ideal point. */
    private static final float THIN_ANCHOR_COST = 8;

    private static final float DISTANCE_COST = 0.2f;

    /** Where a hero who leaps from a roof will be able to see from. */
    private static final float LEAP_AHEAD = 9;

    private static final float LEAP_UP = 4;

    /** The choice, valid after {@link #choose} returns true. */
    final Anchor anchor = new Anchor();

    final Vector3 point = new Vector3();

    /** The level direction that the swing should take, and the best place for an anchor. */
    final Vector3 heading = new Vector3();

    final Vector3 ideal = new Vector3();

    private final Tuning.Anchors tuning;
    private final float gravity;
    private final float runSpeed;
    private final float groundClearance;
    private final float coneCosine;
    private final OpenLane lane;
    private final Vector3 eye = new Vector3();
    private final Vector3 line = new Vector3();
    private final Vector3 side = new Vector3();
    private final Step step;
    private float lowestRise;
    private float bestCost;

    AnchorChoice(Tuning tuning, OpenLane lane, Step step) {
        this.tuning = tuning.anchors();
        this.lane = lane;
        this.step = step;
        gravity = tuning.air().webGravity();
        runSpeed = tuning.run().speed();
        groundClearance = tuning.swing().groundClearance();
        coneCosine = MathUtils.cosDeg(this.tuning.coneDegrees());
    }

    /** Returns whether there is an anchor. */
    boolean choose() {
        HeroState hero = step.hero;
        findHeading(hero);
        findIdeal(hero);
        eye.set(hero.position).add(0, HeroState.HEIGHT, 0);
        return search(tuning.lowestRise()) || (hero.stance == Stance.GROUND && searchBelowRoof(hero));
    }

    private void findHeading(HeroState hero) {
        heading.set(hero.velocity);
        heading.mulAdd(step.push > 0 ? step.stick : step.aim, step.push > 0 ? STICK_WEIGHT : runSpeed);
        if (hero.stance == Stance.WALL) {
            // A web never points into the wall that the hero is on; facing it squarely, he swings away from it.
            float into = Math.min(0, heading.dot(hero.wallNormal));
            heading.mulAdd(hero.wallNormal, runSpeed / 4 - into);
        }
        heading.set(lane.along(step, Level.direction(heading, step.aim, line)));
    }

    private void findIdeal(HeroState hero) {
        float forward = Math.max(runSpeed, Level.dot(hero.velocity, heading));
        float rise = hero.velocity.y;
        float slack = MathUtils.clamp((rise + ENTRY_SLOPE * forward) / gravity, 0, LONGEST_SLACK_SECONDS);
        float fall = gravity * slack - rise;
        // The line should meet the path at a right angle, so that it takes the hero's weight without a jolt.
        float lean = MathUtils.clamp(fall / (float) Math.sqrt(fall * fall + forward * forward), LEAST_LEAN, MOST_LEAN);
        ideal.set(hero.position).mulAdd(heading, forward * slack + tuning.idealLine() * lean);
        ideal.y += (rise - gravity * slack / 2) * slack + tuning.idealLine() * (float) Math.sqrt(1 - lean * lean);
        float floor = step.floorUnder(hero.position, Blockers.STRUCTURE);
        ideal.y = Math.max(ideal.y, floor + groundClearance + tuning.idealLine() * MOST_LEAN);

        float turn = Level.length(hero.velocity) > runSpeed ? Level.angle(hero.velocity, step.stick) : 0;
        float aside = -hero.lineHand * tuning.sideBias() + MathUtils.clamp(turn, -1, 1) * TURN_SHIFT;
        ideal.mulAdd(Level.right(heading, side), aside);
    }

    /** With nothing above a roof, the hero leaps out and takes what he can see from there, however low. */
    private boolean searchBelowRoof(HeroState hero) {
        line.set(heading).scl(LEAP_AHEAD).add(0, LEAP_UP, 0);
        step.world.ray(eye, line, Blockers.SIGHT, step.hit);
        eye.mulAdd(line, step.hit.fraction);
        float street = step.floorUnder(line.set(hero.position).mulAdd(heading, tuning.idealLine()), Blockers.STRUCTURE);
        if (hero.position.y - street < tuning.nearest() && hero.position.y < tuning.nearest()) {
            return false;
        }
        ideal.set(hero.position).mulAdd(heading, tuning.best() + LEAP_AHEAD);
        return search(-tuning.farthest());
    }

    private boolean search(float rise) {
        lowestRise = rise;
        bestCost = Float.POSITIVE_INFINITY;
        step.world.anchors(step.hero.position, tuning.farthest(), ideal, step.tick, this);
        return bestCost < Float.POSITIVE_INFINITY;
    }

    @Override
    public void offer(Anchor offered, Vector3 place, Solid.Kind kind) {
        float distance = line.set(place).sub(step.hero.position).len();
        if (line.y < lowestRise
                || distance < tuning.nearest()
                || Level.dot(line, heading) < coneCosine * Level.length(line)) {
            return;
        }
        float cost = place.dst(ideal)
                + Math.abs(distance - tuning.best()) * DISTANCE_COST
                + (kind == Solid.Kind.BUILDING ? 0 : THIN_ANCHOR_COST);
        // Sight is the dear question, so it is asked last.
        if (cost < bestCost
                && !step.world.ray(
                        eye, line.set(place).mulAdd(offered.normal, 0.1f).sub(eye), Blockers.SIGHT, step.hit)) {
            bestCost = cost;
            anchor.set(offered);
            point.set(place);
        }
    }
}
