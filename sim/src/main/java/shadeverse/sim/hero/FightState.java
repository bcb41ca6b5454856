package shadeverse.sim.hero;

import com.badlogic.gdx.math.Vector3;

/**
 * The part of a hero's state that fighting adds. Movement knows nothing of robots: combat writes here where the target
 * is before each step, and reads here afterwards whether a strike is landing.
 */
public final class FightState {
    public static final int NOBODY = -1;
    public static final int LONG_AGO = 1 << 20;

    public float health;

    /** Ticks since the last wound and since the last web shot, up to {@link #LONG_AGO}. */
    public int unhurtTicks = LONG_AGO;

    public int shotTicks = LONG_AGO;

    /** Ticks left in which nothing can hurt him. */
    public int safeTicks;

    /** Ticks left of hit-stop. */
    public int frozenTicks;

    /** The strike under way, or else the last one. */
    public Strike strike = Strike.KICK;

    /** How far it has got. It waits just short of contact while the hero closes a gap, for {@link #lungeTicks}. */
    public int strikeTicks;

    public int lungeTicks;

    /** Whether this is the tick of its contact, and whether that met anything. */
    public boolean connecting;

    public boolean landed;

    /** A strike has glanced off a guard. He cannot strike from the air again until he has landed or swung. */
    public boolean repelled;

    /** The speed brought to a kick, or the height that a slam fell from. */
    public float force;

    /** Whether a kick came off a web. */
    public boolean swung;

    /** A press of melee is waiting for the cancel point. */
    public boolean queued;

    /** Ticks left in which a press goes on with the chain. */
    public int chainTicks;

    /** How long melee has been held, until that starts a slam; otherwise 0. */
    public int chargeTicks;

    /** The shot button is down, and holding on will start a Web Shock. */
    public boolean shockReady;

    /** The robot that a strike would go for, the point of it to hit, and how far round that point it is solid. */
    public int target = NOBODY;

    public final Vector3 targetPoint = new Vector3();
    public float targetRadius;

    /** Whether that robot has been launched, or is out of reach from the ground. */
    public boolean targetLaunched;

    public boolean targetAloft;

    /** The robot that a web shot would go for. */
    public int shotTarget = NOBODY;

    /** Whether a Web Shock would catch anything. */
    public boolean shockable;

    /** The unit vector along the last web shot. */
    public final Vector3 shotDirection = new Vector3();

    public void set(FightState other) {
        health = other.health;
        unhurtTicks = other.unhurtTicks;
        shotTicks = other.shotTicks;
        safeTicks = other.safeTicks;
        frozenTicks = other.frozenTicks;
        strike = other.strike;
        strikeTicks = other.strikeTicks;
        lungeTicks = other.lungeTicks;
        connecting = other.connecting;
        landed = other.landed;
        repelled = other.repelled;
        force = other.force;
        swung = other.swung;
        queued = other.queued;
        chainTicks = other.chainTicks;
        chargeTicks = other.chargeTicks;
        shockReady = other.shockReady;
        target = other.target;
        targetPoint.set(other.targetPoint);
        targetRadius = other.targetRadius;
        targetLaunched = other.targetLaunched;
        targetAloft = other.targetAloft;
        shotTarget = other.shotTarget;
        shockable = other.shockable;
        shotDirection.set(other.shotDirection);
    }
}
