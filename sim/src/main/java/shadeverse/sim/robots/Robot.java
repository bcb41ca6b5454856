package shadeverse.sim.robots;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.content.Attack;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.path.Trail;

/** One robot. The same object serves again when it comes back. */
public final class Robot {
    public final int id;
    public final RobotKind kind;
    public final District district;

    /** The middle of its underside, now and a tick ago. */
    public final Vector3 position = new Vector3();

    public final Vector3 before = new Vector3();
    public final Vector3 velocity = new Vector3();

    /** A level unit vector. */
    public final Vector3 facing = new Vector3(0, 0, -1);

    public Doing doing = Doing.AWAY;

    /** Ticks since it began that. */
    public int ticks;

    public float health;
    public int phase;

    /** The attack that it is closing in for or making. */
    public @Nullable Attack attack;

    /** The unit vector along its bolts, beam or charge, and how far a beam gets. */
    public final Vector3 aim = new Vector3();

    public float beamLength;

    /** Ticks left of hit-stop, of an open guard, and of being covered in web. */
    public int frozenTicks;

    public int openTicks;
    public int webbedTicks;

    /** A boss that has been stunned cannot be again until it has finished an attack. */
    public boolean wary;

    /** The hero that it fights, and the one that hit it last. */
    public int foe;

    public int hitBy = FightState.NOBODY;

    /** Ticks since that hit, and the level unit vector that it came along. */
    public int unhitTicks = FightState.LONG_AGO;

    public final Vector3 hitAlong = new Vector3();

    /** In a tumble: it hangs for a spike or a yank; or one of those is driving it into the ground. */
    public boolean launched;

    public boolean plunging;
    /** A rule put it where it is, so it stays there however far off the heroes go. */
    boolean summoned;

    /** The speed at which a rule has sent it somewhere, or 0. */
    float haste;

    public boolean grounded;

    /** The height of what is under it. */
    public float floor;

    /** The velocity that it is working toward, and the place. */
    public final Vector3 wish = new Vector3();

    public final Vector3 goal = new Vector3();

    final Trail trail = new Trail();

    /** Where it was when it last made headway, and the ticks for which it has since wanted to move. */
    final Vector3 headway = new Vector3();

    public int stalledTicks;

    /** Ticks until it may attack or walk on, and until it may look for a way again. */
    int restTicks;

    int planTicks;
    int turns;

    /** Which way it edges round its foe. */
    boolean clockwise;

    /** The height of the street that it last felt under its feet, and the tick until which its way over that is free. */
    float street = Float.NaN;

    int freeUntil;

    boolean asleep;

    /** How often it has tried to get out of the place where it is trapped. */
    int escapes;

    public Robot(int id, RobotKind kind, District district) {
        this.id = id;
        this.kind = kind;
        this.district = district;
        clockwise = id % 2 == 0;
    }

    public void begin(Doing next) {
        doing = next;
        ticks = 0;
        launched = false;
        plunging = false;
        beamLength = 0;
        wish.setZero();
        trail.clear();
        planTicks = 0;
        stalledTicks = 0;
        freeUntil = 0;
        haste = 0;
    }

    /** Takes it out of the world unbeaten. One that is already beaten is left to burst. */
    public void dismiss() {
        if (health > 0) {
            begin(Doing.AWAY);
        }
    }

    /** Flies it toward a point on its jets, for a few seconds, unless it is reeling from a blow. */
    public void send(Vector3 point, float speed) {
        if (doing == Doing.PATROL || doing == Doing.NOTICE || doing == Doing.SURROUND || doing == Doing.DASH) {
            begin(Doing.DASH);
            goal.set(point);
            haste = speed;
        }
    }

    /** See {@link HeroState#dropNegativeZeros}. */
    void dropNegativeZeros() {
        position.add(0);
        velocity.add(0);
        facing.add(0);
    }

    public boolean present() {
        return doing != Doing.AWAY;
    }

    public RobotKind.Phase currentPhase() {
        return kind.phases().get(phase);
    }

    /** Whether blows glance off it. */
    public boolean guarded() {
        return openTicks == 0 && !currentPhase().openedBy().isEmpty();
    }

    public Vector3 middle(Vector3 out) {
        return out.set(position).add(0, kind.height() / 2, 0);
    }

    /** Where its bolts and beam start. */
    public Vector3 muzzle(Vector3 out) {
        return out.set(position).mulAdd(facing, kind.radius()).add(0, 0.72f * kind.height(), 0);
    }

    /** From a point to the nearest of its body, which is taken for an upright cylinder. */
    public float distanceTo(Vector3 point) {
        float aside = Math.max(0, Vector2.dst(point.x, point.z, position.x, position.z) - kind.radius());
        float above = Math.max(0, Math.max(position.y - point.y, point.y - position.y - kind.height()));
        return Vector2.len(aside, above);
    }
}
