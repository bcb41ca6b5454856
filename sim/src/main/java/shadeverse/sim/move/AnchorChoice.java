package shadeverse.sim.move;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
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
    /** From a standstill the ideal lies in this direction, which reels the hero more along the street than up. */
    private static final float REEL_AHEAD = 0.82f;

    private static final float REEL_UP = 0.62f;

    /**
     * How steeply (drop over run) the hero should be falling when the line comes taut, from {@link #SWOOP_HEIGHT} up.
     * A deep swoop brings him back down between the buildings; near the street there is no room for one.
     */
    private static final float STEEPEST_ENTRY = 0.8f;

    private static final float SWOOP_HEIGHT = 30;
    private static final float LONGEST_SLACK_SECONDS = 0.7f;

    /** The sines of the line's angle from the vertical as it comes taut. */
    private static final float LEAST_LEAN = 0.5f;

    private static final float MOST_LEAN = 0.85f;

    /** Where the buildings are too low for the ideal, a point this much further on and lower gives a like arc. */
    private static final float SECOND_BEST_AHEAD = 22;

    private static final float SECOND_BEST_DROP = 20;

    /** How many metres the stick counts for, against the velocity, in deciding which way is ahead. */
    private static final float STICK_WEIGHT = 60;

    /** How far the ideal point moves to the inside of a turn, in metres a radian. */
    private static final float TURN_SHIFT = 12;

    /** Costs are in metres from the ideal point. */
    private static final float THIN_ANCHOR_COST = 10;

    private static final float SECOND_BEST_COST = 6;

    /** The pivot makes up for an anchor that is off to the side, but only as far as it can reach. */
    private static final float ASIDE_COST = 0.4f;

    private static final float OUT_OF_REACH_COST = 1.2f;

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
    private final float pivotReach;
    private final float coneCosine;
    private final OpenLane lane;
    private final Vector3 target = new Vector3();
    private final Vector3 eye = new Vector3();
    private final Vector3 line = new Vector3();
    private final Vector3 side = new Vector3();
    private final Step step;
    private float lowestRise;
    private boolean boatsWillDo;
    private float targetCost;
    private float bestCost;

    AnchorChoice(Tuning tuning, OpenLane lane, Step step) {
        this.tuning = tuning.anchors();
        this.lane = lane;
        this.step = step;
        gravity = tuning.air().webGravity() + tuning.swing().help();
        pivotReach = tuning.swing().pivotReach();
        runSpeed = tuning.run().speed();
        groundClearance = tuning.swing().groundClearance();
        coneCosine = MathUtils.cosDeg(this.tuning.coneDegrees());
    }

    /** Returns whether there is an anchor. */
    boolean choose() {
        HeroState hero = step.hero;
        findHeading(hero);
        findIdeal(hero);
        if (!Swim.nearSurface(hero)) {
            return false;
        }
        eye.set(hero.position).add(0, HeroState.HEIGHT, 0);
        bestCost = Float.POSITIVE_INFINITY;
        boatsWillDo = false;
        lowestRise = tuning.lowestRise();
        search(0, 0, 0);
        search(SECOND_BEST_AHEAD, SECOND_BEST_DROP, SECOND_BEST_COST);
        if (bestCost == Float.POSITIVE_INFINITY && hero.stance == Stance.GROUND && hero.position.y > tuning.nearest()) {
            searchBelowRoof(hero);
        }
        if (bestCost == Float.POSITIVE_INFINITY && hero.overWater) {
            // At sea there is nothing overhead, so a boat will do.
            boatsWillDo = true;
            search(0, ideal.y - hero.position.y, 0);
        }
        return bestCost < Float.POSITIVE_INFINITY;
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
        ideal.set(hero.position);
        if (hero.stance.isAtRest()) {
            ideal.mulAdd(heading, tuning.best() * REEL_AHEAD).y += tuning.best() * REEL_UP;
        } else {
            offsetForSwoop(hero);
        }
        float turn = Level.length(hero.velocity) > runSpeed ? Level.angle(hero.velocity, step.stick) : 0;
        float aside = -hero.lineHand * tuning.sideBias() + MathUtils.clamp(turn, -1, 1) * TURN_SHIFT;
        ideal.mulAdd(Level.right(heading, side), aside);
    }

    /** Follows the fall to where the line should come taut, then goes a line's length at right angles to the path. */
    private void offsetForSwoop(HeroState hero) {
        float forward = Math.max(runSpeed, Level.dot(hero.velocity, heading));
        float rise = hero.velocity.y;
        float lowest = step.floorUnder(hero.position, Blockers.STRUCTURE) + groundClearance;
        float slope = STEEPEST_ENTRY * MathUtils.clamp((hero.position.y - lowest) / SWOOP_HEIGHT, 0, 1);
        float slack = MathUtils.clamp((rise + slope * forward) / gravity, 0, LONGEST_SLACK_SECONDS);
        float fall = gravity * slack - rise;
        float lean = MathUtils.clamp(fall / Vector2.len(fall, forward), LEAST_LEAN, MOST_LEAN);
        ideal.mulAdd(heading, forward * slack + tuning.idealLine() * lean);
        ideal.y += (rise - gravity * slack / 2) * slack + tuning.idealLine() * (float) Math.sqrt(1 - lean * lean);
        ideal.y = Math.max(ideal.y, lowest + tuning.idealLine());
    }

    /** With nothing above a roof, the hero leaps out and takes what he can see from there, however low. */
    private void searchBelowRoof(HeroState hero) {
        line.set(heading).scl(LEAP_AHEAD).add(0, LEAP_UP, 0);
        step.world.ray(eye, line, Blockers.SIGHT, step.hit);
        eye.mulAdd(line, step.hit.fraction);
        lowestRise = -tuning.farthest();
        search(SECOND_BEST_AHEAD, ideal.y - hero.position.y, 0);
    }

    private void search(float ahead, float drop, float cost) {
        if (cost >= bestCost) {
            return;
        }
        target.set(ideal).mulAdd(heading, ahead).sub(0, drop, 0);
        targetCost = cost;
        step.world.anchors(step.hero.position, tuning.farthest(), target, step.tick, this);
    }

    @Override
    public float lowest() {
        return boatsWillDo ? Float.NEGATIVE_INFINITY : step.hero.position.y + lowestRise;
    }

    /** An offer costs at least its distance from the target, less what the pivot makes up for. */
    @Override
    public float furthest() {
        return bestCost - targetCost + (1 - ASIDE_COST) * pivotReach;
    }

    @Override
    public void offer(Anchor offered, Vector3 place, Solid.Kind kind) {
        float distance = line.set(place).sub(step.hero.position).len();
        if ((line.y < lowestRise && !(boatsWillDo && offered.onVehicle()))
                || distance < tuning.nearest()
                || Level.dot(line, heading) < coneCosine * Level.length(line)) {
            return;
        }
        float aside = Math.abs(line.set(place).sub(target).dot(side));
        float cost = targetCost
                + Vector2.len(line.dot(heading), line.y)
                + aside * ASIDE_COST
                + Math.max(0, aside - pivotReach) * OUT_OF_REACH_COST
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
