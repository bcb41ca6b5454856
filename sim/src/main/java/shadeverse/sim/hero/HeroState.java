package shadeverse.sim.hero;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.world.Anchor;
import shadeverse.sim.world.Hit;

/** All that movement knows about one hero. Copy it with {@link #set}, replay the commands, and the same things happen. */
public final class HeroState {
    private static final float ON_FOOT = 0.3f;
    private static final float NOWHERE = 1 << 16;

    /** The hero collides as an upright box this far from its middle to each side. */
    public static final float RADIUS = 0.4f;

    public static final float HEIGHT = 1.8f;

    /** A floating hero has this much water over his feet, which leaves his head and shoulders out. */
    public static final float FLOATING_DEPTH = 1.35f;

    /** The hero's place in its simulation, and the source of its events. */
    public int id;

    /** Whether an AI plays it. */
    public boolean companion;

    public final FightState fight = new FightState();

    /** The middle of the soles. */
    public final Vector3 position = new Vector3();

    public final Vector3 velocity = new Vector3();

    /** The level unit vector that the body faces. On a wall it points into the wall. */
    public final Vector3 facing = new Vector3(0, 0, -1);

    public Stance stance = Stance.GROUND;

    /** The stance before this one. */
    public Stance lastStance = Stance.GROUND;

    /** Ticks since the stance began. */
    public int stanceTicks;

    /** In the air: plunging head first. In the water: staying under it. */
    public boolean diving;

    /** Metres of free air under the feet. */
    public float clearance;

    /** In the air: when the feet will meet what is under them now. */
    public float secondsToLand;

    /** Whether it is water that is under the feet. */
    public boolean overWater;

    /** Metres of water over the feet. */
    public float depth;

    /** The vehicle that he stands on or clings to. His velocity is then relative to it. */
    public int carrier = Hit.NO_VEHICLE;

    /** Whether a line joins the hero to the anchor: all through a swing, and at the start of a spring. */
    public boolean webbed;

    public final Anchor anchor = new Anchor();

    /** The anchor in world space, where the drawn line ends. */
    public final Vector3 anchorPoint = new Vector3();

    /** The point that the hero really swings about, out from the facade. */
    public final Vector3 pivot = new Vector3();

    /** From the pivot to the feet, when the line is taut. */
    public float lineLength;

    public boolean lineTaut;

    /** The acceleration with which the line holds the hero on the arc; winding in does not count. */
    public float lineLoad;

    /** The hand that holds the line, or held it last: -1 left, 1 right. */
    public int lineHand = 1;

    /** On a wall and in a vault: the unit vector out of the wall. */
    public final Vector3 wallNormal = new Vector3();

    /** On a wall: the hero went round a corner that the camera has yet to follow. */
    public boolean pastCorner;

    /** The velocity that a spring, a vault or a dodge is working towards. */
    public final Vector3 launch = new Vector3();

    /** Under the gentle gravity that a web brings, until the next landing or jump. */
    public boolean floating;

    /** The web button is down and has yet to find an anchor. */
    public boolean seekingAnchor;

    public boolean doubleJumpLeft = true;

    /** What holding on to the current press of jump will do. */
    public JumpHold jumpHold = JumpHold.NOTHING;

    /** Ticks left in which a jump still counts as one from the ground or the wall just left. */
    public int graceTicks;

    /** Ticks left in which an early press of jump is remembered. */
    public int jumpBufferTicks;

    /** How much straight flight has been built up, from 0 to 1. */
    public float flightCharge;

    /** Whether the edge of the world is turning the hero. */
    public boolean turningBack;

    /** The {@link Verb#bit() verbs} that a rule has taken away. */
    public int barred;

    /** Whether a rule has put him out of harm's way: nothing wounds or jostles him, and he wakes no boss. */
    public boolean sheltered;

    /** Whether he is in the world, and not an empty seat in a room. */
    public boolean present() {
        return position.x != NOWHERE;
    }

    /** Puts him far outside the world, where nothing notices him. */
    public void leave() {
        enter(Stance.GROUND);
        position.set(NOWHERE, 0, NOWHERE);
        velocity.setZero();
    }

    public boolean may(Verb verb) {
        return (barred & verb.bit()) == 0;
    }

    /** Begins a stance, and drops what belonged to the last one. */
    public void enter(Stance next) {
        lastStance = stance;
        stance = next;
        stanceTicks = 0;
        diving = false;
        webbed = false;
        lineTaut = false;
        lineLoad = 0;
        pastCorner = false;
        graceTicks = 0;
    }

    public void set(HeroState other) {
        id = other.id;
        companion = other.companion;
        fight.set(other.fight);
        position.set(other.position);
        velocity.set(other.velocity);
        facing.set(other.facing);
        stance = other.stance;
        lastStance = other.lastStance;
        stanceTicks = other.stanceTicks;
        diving = other.diving;
        clearance = other.clearance;
        secondsToLand = other.secondsToLand;
        overWater = other.overWater;
        depth = other.depth;
        carrier = other.carrier;
        webbed = other.webbed;
        anchor.set(other.anchor);
        anchorPoint.set(other.anchorPoint);
        pivot.set(other.pivot);
        lineLength = other.lineLength;
        lineTaut = other.lineTaut;
        lineLoad = other.lineLoad;
        lineHand = other.lineHand;
        wallNormal.set(other.wallNormal);
        pastCorner = other.pastCorner;
        launch.set(other.launch);
        floating = other.floating;
        seekingAnchor = other.seekingAnchor;
        doubleJumpLeft = other.doubleJumpLeft;
        jumpHold = other.jumpHold;
        graceTicks = other.graceTicks;
        jumpBufferTicks = other.jumpBufferTicks;
        flightCharge = other.flightCharge;
        turningBack = other.turningBack;
        barred = other.barred;
        sheltered = other.sheltered;
    }

    /** Negating 0 gives -0 on the JVM and 0 in TeaVM's WasmGC. Adding 0 gives 0 on both, so that their bits agree. */
    public void dropNegativeZeros() {
        position.add(0);
        velocity.add(0);
        facing.add(0);
        anchorPoint.add(0);
        pivot.add(0);
        wallNormal.add(0);
        launch.add(0);
        fight.targetPoint.add(0);
        fight.shotDirection.add(0);
    }

    /** {@link #facing} in radians, clockwise from north. */
    public float heading() {
        return MathUtils.atan2(facing.x, -facing.z);
    }

    public float stanceSeconds() {
        return stanceTicks * Ticks.SECONDS;
    }

    /** Whether he has his feet on something, running or fighting. */
    public boolean onFoot() {
        return stance == Stance.GROUND || (stance.isFighting() && clearance < ON_FOOT && !overWater);
    }
}
