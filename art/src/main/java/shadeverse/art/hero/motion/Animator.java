package shadeverse.art.hero.motion;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.art.hero.Costume;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Pose;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.art.hero.rig.Turns;
import shadeverse.sim.Ramps;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.robots.Wounds;
import shadeverse.sim.world.World;

/**
 * Poses one hero, frame by frame. Only one move runs at a time: it starts from the pose on show and closes the gap, so
 * anything may interrupt anything.
 */
public final class Animator {
    /** An age past any blend, so that the first frame shows its move outright. */
    private static final float SETTLED = 10;

    private final Motion motion = new Motion();
    private final Skeleton skeleton;
    private final Gait gait = new Gait();
    private final LineMoves lineMoves;
    private final RestMoves rest;
    private final GroundMoves ground;
    private final StrikeMoves strikes;
    private final DefenceMoves defence;
    private final Reflexes reflexes;
    private final Footing footing = new Footing();

    private final Footwork[] feet = {new Footwork(Bone.LEFT), new Footwork(Bone.RIGHT)};
    private final Pose pose = new Pose();
    private final Pose start = new Pose();
    private final Quaternion turnGap = new Quaternion();
    private final Quaternion turnLeft = new Quaternion();
    private final Vector3 up = new Vector3();
    private final Vector3 forward = new Vector3();

    private Move move = Move.STRIDE;
    private @Nullable Move cued;

    private float age = SETTLED;
    private boolean shown;

    /** The side that leads this move: the line hand, or the knee that drives a jump. */
    private int side = 1;

    /** How far forward the body was tipped when the move began, in degrees. */
    private float startPitch;

    private float landingSpeed;

    /** How far the strike has got, between its ticks. */
    private float strikeTick;

    private boolean frozen;
    private int footfalls;

    /** The half of the cycle that the legs or the arms are in. */
    private int beat;

    /** The side of the picture that cloth is flung to. */
    private int flungSide = 1;

    private final Vector3 toPartner = new Vector3();
    private boolean helping;
    private float partnerHeading;

    public Animator(Costume costume, CombatTuning tuning) {
        skeleton = costume.skeleton();
        lineMoves = new LineMoves(skeleton);
        rest = new RestMoves(skeleton, RestPoses.of(costume));
        ground = new GroundMoves(gait, rest);
        strikes = new StrikeMoves(tuning, skeleton);
        defence = new DefenceMoves(tuning, skeleton);
        reflexes = new Reflexes(skeleton);
    }

    /** Events of a frame come before its {@link #update}. */
    public void on(Event event) {
        if (event.kind() == Event.Kind.WEB_MISS) {
            lineMoves.miss();
        }
        reflexes.on(event);
        Move cue = MoveChoice.cue(event);
        if (cue != null) {
            cued = cue;
            landingSpeed = cue == Move.STRIDE ? event.amount() : 0;
        }
    }

    /** Lets a hero who has stopped find a perch or a drop. It comes before the frame's {@link #update}. */
    public void survey(World world, HeroState hero) {
        footing.survey(world, hero);
    }

    /** Says where the hero's partner is, whom he kneels to help if they are down and within reach. */
    public void watch(HeroState hero, HeroState partner) {
        toPartner.set(partner.position).sub(hero.position);
        helping = partner.stance == Stance.DOWN && toPartner.len() < Wounds.HELPING_REACH;
    }

    /** Poses the hero {@code alpha} of the way from one tick to the next, {@code seconds} after the last time. */
    public void update(HeroState previous, HeroState hero, float alpha, float seconds) {
        Move next = MoveChoice.next(hero, footing, helping, cued == null ? move : cued, cued == null ? age : 0);
        frozen = hero.stance == Stance.ATTACK && previous.fight.frozenTicks > 0;
        if (frozen && move == Move.STRIKE) {
            next = move;
        }
        int ticks = hero.fight.strikeTicks;
        strikeTick = Math.max(0, previous.fight.strikeTicks == ticks ? ticks : ticks - 1 + alpha);
        if (next != move || next == cued) {
            begin(next, hero);
        }
        if (!shown && cued == null) {
            age = SETTLED;
        }
        shown = true;
        cued = null;
        motion.follow(hero, frozen ? 0 : seconds);
        age += seconds;
        perform();

        float limbs = Ramps.smooth(move.limbBlend, 0, age);
        pose.mix(start, 1, limbs);
        pose.shift.lerp(start.shift, limbs);
        pose.turn.mulLeft(Turns.mix(turnLeft.idt(), turnGap, Ramps.smooth(move.turnBlend, 0, age)));
        boolean grips = move.gripsFloor()
                && hero.clearance < 0.1f
                && !(move == Move.STRIKE && StrikeMoves.limb(hero.fight.strike) == Bone.FOOT);
        for (Footwork foot : feet) {
            foot.place(pose, motion, grips, skeleton.size());
        }
        skeleton.solve(pose);
        for (Footwork foot : feet) {
            foot.restore(pose);
        }
        countFootfalls();
    }

    /** Goes up by one as each foot lands in a run, and as each swimming stroke begins. */
    public int footfalls() {
        return footfalls;
    }

    private void countFootfalls() {
        int now = switch (move) {
            case STRIDE, WALL_RUN -> motion.velocity.len() > 0.5f ? gait.lastLanded() : beat;
            case FRONT_CRAWL -> SwimMoves.crawlStroke(motion);
            case BREASTSTROKE -> SwimMoves.breaststrokeHalf(motion);
            default -> beat;
        };
        footfalls += now != beat && (move != Move.BREASTSTROKE || now > 0) ? 1 : 0;
        beat = now;
    }

    public Skeleton skeleton() {
        return skeleton;
    }

    public Move move() {
        return move;
    }

    /** Whether hit-stop holds him still. */
    public boolean frozen() {
        return frozen;
    }

    /** Whether a fist or a foot is sweeping through a blow. */
    public boolean sweeping() {
        return move == Move.STRIKE && strikes.sweeping(motion.state.fight.strike, strikeTick);
    }

    /** Where the fist or foot of the latest strike is, measured from the hero. */
    public Vector3 strikingLimb(Vector3 out) {
        Strike strike = motion.state.fight.strike;
        return skeleton.joint(StrikeMoves.limb(strike), StrikeMoves.side(strike), out);
    }

    /**
     * Which way and how hard a fight flings the cloth: across the picture and away from the blow, where it hides neither.
     *
     * @param sight from the eye toward the hero
     */
    public Vector3 clothFling(Vector3 sight, Vector3 out) {
        float ahead = out.set(-sight.z, 0, sight.x).nor().dot(motion.forward(forward));
        flungSide = Math.abs(ahead) < 0.3f ? flungSide : ahead > 0 ? -1 : 1;
        return out.scl(
                flungSide * (move == Move.GUARD ? 0.8f + 0.15f * motion.wave(0.31f, 0) : move.flingsCloth() ? 1 : 0));
    }

    /** How far the cape is spread, from 0 to 1. */
    public float wings() {
        return pose.wings();
    }

    /** How far the cape streams to his right, from about -1 to 1. */
    public float capeAside() {
        return pose.cape();
    }

    private void begin(Move next, HeroState hero) {
        start.set(pose, 1).shift.set(pose.shift);
        turnGap.set(pose.turn);
        up.set(Vector3.Y).mul(pose.turn);
        startPitch = MathUtils.atan2Deg(up.dot(motion.forward(forward)), up.y);
        if (next == Move.SWING || next == Move.SPRING) {
            side = hero.lineHand;
        } else if (move == Move.STRIDE || move == Move.WALL_RUN) {
            side = gait.leadingSide();
        }
        if (next != cued) {
            landingSpeed = 0;
        }
        if (next.turnsAtOnce()) {
            motion.dropHeading();
        }
        partnerHeading = MathUtils.atan2Deg(toPartner.x, -toPartner.z);
        rest.settle(footing);
        defence.reset();
        move = next;
        age = 0;
        motion.follow(hero, 0);
        perform();
        turnGap.mul(pose.turn.conjugate());
    }

    private void perform() {
        Turns.tilt(pose.clear().turn.idt(), 0, motion.heading, 0);
        switch (move) {
            case STRIDE -> ground.stride(pose, motion, age, landingSpeed, footing.side);
            case PERCH -> rest.perch(pose, motion);
            case LOOKOUT -> rest.lookout(pose, motion);
            case HARD_LANDING -> ground.hardLanding(pose, motion, age, side, footing.side);
            case LEAP -> AirMoves.leap(pose, motion, side);
            case TWIRL -> AirMoves.twirl(pose, motion, age, side);
            case BACKFLIP -> AirMoves.backflip(pose, age, startPitch, side);
            case FRONT_TUCK -> AirMoves.frontTuck(pose, age, startPitch, side);
            case WALL_KICK -> AirMoves.wallKick(pose, age, side);
            case SKYDIVE -> FlightMoves.skydive(pose, motion, side);
            case DIVE -> FlightMoves.dive(pose, motion, side);
            case BRACE -> AirMoves.brace(pose, motion, side);
            case SWING -> lineMoves.swing(pose, motion, age, side);
            case SPRING -> lineMoves.spring(pose, motion, age, side);
            case GLIDE -> FlightMoves.glide(pose, motion);
            case FLY -> FlightMoves.fly(pose, motion);
            case WALL_RUN -> WallMoves.run(pose, motion, gait);
            case CRAWL -> WallMoves.crawl(pose, motion, gait);
            case CLING -> WallMoves.cling(pose, motion, side);
            case VAULT -> WallMoves.vault(pose, age, side);
            case TREAD -> SwimMoves.tread(pose, motion);
            case HOVER -> SwimMoves.hover(pose, motion);
            case FRONT_CRAWL -> SwimMoves.crawl(pose, motion);
            case BREASTSTROKE -> SwimMoves.breaststroke(pose, motion);
            case GUARD -> DefenceMoves.guard(pose, motion);
            case GATHER -> DefenceMoves.gather(pose, motion, age);
            case STRIKE, SLAM -> strikes.pose(pose, motion, strikeTick);
            case ROLL -> defence.tumble(pose, age, 1);
            case HANDSPRING -> defence.tumble(pose, age, -1);
            case DOWN -> defence.down(pose, motion, age);
            case HELP -> DefenceMoves.help(pose, motion, partnerHeading);
        }
        lineMoves.fling(pose, motion);
        reflexes.layer(pose, motion);
    }
}
