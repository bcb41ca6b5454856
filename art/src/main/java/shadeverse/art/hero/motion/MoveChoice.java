package shadeverse.art.hero.motion;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Strike;

/** Which move suits the hero's state, given the move in progress and the one that an event has just asked for. */
final class MoveChoice {
    /** Upward speed at which letting go of a line becomes a flip. */
    private static final float RISING = 5;

    private static final float SKYDIVE_FALL = 17;

    /** A shorter drop than this leaves no time to lie down and get up again. */
    private static final float SKYDIVE_SECONDS = 0.95f;

    /** The body is feet first for this long before it lands. */
    private static final float FEET_FIRST_SECONDS = 0.35f;

    private static final float WALL_RUN_SPEED = 7;
    private static final float CRAWL_SPEED = 0.5f;

    private static final float STROKE_SPEED = 2;
    private static final float SUBMERGED = 2.4f;

    /** Above this speed he drops his guard and runs. */
    private static final float GUARD_SPEED = 1.5f;

    private static final int SHAKEN_TICKS = 50;

    /** Melee held for longer than this is no tap. */
    private static final int GATHERING_TICKS = 12;

    private MoveChoice() {}

    static @Nullable Move cue(Event event) {
        return switch (event.kind()) {
            case JUMP -> Move.LEAP;
            case DOUBLE_JUMP -> Move.TWIRL;
            case WALL_JUMP -> Move.WALL_KICK;
            case WEB_RELEASE -> event.amount() > RISING ? Move.BACKFLIP : null;
            case WEB_ATTACH -> Move.SWING;
            case SPRING -> Move.SPRING;
            case HARD_LAND -> Move.HARD_LANDING;
            case LAND -> Move.STRIDE;
            case SWISH -> Move.STRIKE;
            default -> null;
        };
    }

    /** {@code helping} says that a partner lies within reach. */
    static Move next(HeroState hero, Footing footing, boolean helping, Move move, float age) {
        return switch (hero.stance) {
            case GROUND -> onGround(atRest(hero, footing, helping), move, age);
            case ATTACK -> attacking(hero.fight);
            case DODGE -> hero.launch.dot(hero.facing) > 0 ? Move.ROLL : Move.HANDSPRING;
            case DOWN -> Move.DOWN;
            case AIR -> inAir(hero, move, age);
            case SWING -> Move.SWING;
            case SPRING -> Move.SPRING;
            case GLIDE -> Move.GLIDE;
            case FLY -> Move.FLY;
            case WALL -> onWall(hero.velocity.len());
            case VAULT -> Move.VAULT;
            case SWIM -> inWater(hero, move);
        };
    }

    private static Move attacking(FightState fight) {
        if (fight.strike == Strike.SLAM) {
            return Move.SLAM;
        }
        boolean rebounding = fight.strike == Strike.KICK && fight.landed && !fight.connecting && fight.frozenTicks == 0;
        return rebounding ? Move.BACKFLIP : Move.STRIKE;
    }

    private static Move atRest(HeroState hero, Footing footing, boolean helping) {
        FightState fight = hero.fight;
        boolean shaken = fight.unhurtTicks < SHAKEN_TICKS;
        boolean skidding = shaken && hero.velocity.dot(hero.facing) < GUARD_SPEED;
        if (Vector3.len(hero.velocity.x, 0, hero.velocity.z) > GUARD_SPEED && !skidding) {
            return footing.move(hero);
        }
        if (fight.chargeTicks > GATHERING_TICKS) {
            return Move.GATHER;
        }
        if (helping) {
            return Move.HELP;
        }
        return shaken || fight.target != FightState.NOBODY || fight.chainTicks > 0 ? Move.GUARD : footing.move(hero);
    }

    /** A landing plays out before he settles. */
    private static Move onGround(Move rest, Move move, float age) {
        if (move == Move.HARD_LANDING) {
            return age < GroundMoves.HARD_LANDING_SECONDS ? move : rest;
        }
        return move == Move.STRIDE && age < Move.STRIDE.turnBlend ? move : rest;
    }

    private static Move inWater(HeroState hero, Move move) {
        float level = Vector3.len(hero.velocity.x, 0, hero.velocity.z);
        if (!hero.diving && hero.depth < SUBMERGED) {
            return level > STROKE_SPEED ? Move.FRONT_CRAWL : Move.TREAD;
        }
        // A hero who drops in feet first stays upright until he has stopped sinking.
        boolean sinking = !hero.diving && hero.velocity.y < -level && move != Move.DIVE && move != Move.BREASTSTROKE;
        if (sinking && hero.velocity.len() > STROKE_SPEED) {
            return Move.TREAD;
        }
        return hero.velocity.len() < STROKE_SPEED ? Move.HOVER : Move.BREASTSTROKE;
    }

    private static Move inAir(HeroState hero, Move move, float age) {
        boolean landing = hero.velocity.y < 0 && hero.secondsToLand < FEET_FIRST_SECONDS + Move.BRACE.turnBlend;
        if (hero.diving) {
            // A dive is for speed, so it keeps its shape for as long as it can.
            return hero.secondsToLand < Move.BRACE.turnBlend && !hero.overWater ? Move.BRACE : Move.DIVE;
        }
        if (move == Move.SPRING && hero.velocity.y > RISING) {
            return Move.FRONT_TUCK;
        }
        if (age < AirMoves.seconds(move)) {
            return move;
        }
        if (move == Move.SKYDIVE || move == Move.DIVE) {
            Move entry = hero.overWater ? Move.DIVE : Move.BRACE;
            return landing ? entry : Move.SKYDIVE;
        }
        if (hero.velocity.y < -SKYDIVE_FALL && hero.secondsToLand > SKYDIVE_SECONDS) {
            return Move.SKYDIVE;
        }
        return move == Move.BRACE && hero.velocity.y < 0 ? move : Move.LEAP;
    }

    private static Move onWall(float speed) {
        if (speed > WALL_RUN_SPEED) {
            return Move.WALL_RUN;
        }
        return speed > CRAWL_SPEED ? Move.CRAWL : Move.CLING;
    }
}
