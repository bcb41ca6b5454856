package shadeverse.art.hero.motion;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.World;

/** What a hero has come to rest on. The world is asked once each time that he stops. */
final class Footing {
    private static final float STILL_SPEED = 0.2f;

    /** The floor is felt on a grid of square cells, this many each way from the one under him. */
    private static final int REACH = 3;

    private static final float CELL = 0.15f;

    /** A floor more than this above or below the soles is not the one that he stands on. */
    private static final float STEP = 0.45f;

    /** The variance across a strip five and a half cells wide. Anything narrower is a perch. */
    private static final float NARROW = (5.5f * 5.5f - 1) / 12 * CELL * CELL;

    /** He kneels to look over a drop of this depth, when it is this near. */
    private static final float DROP = 3;

    private static final float BRINK = 1.7f;

    /** How far along a perch he would like to stretch a leg. */
    static final float STRETCH = 0.8f;

    /** From his feet to the middle of a perch. */
    final Vector3 middle = new Vector3();

    /** Degrees that he must turn right, from -90 to 90, for a perch to run from his left to his right. */
    float squareOn;

    /** The side that leads his pose. It depends on the spot, so that he does not stand alike everywhere. */
    int side = 1;

    /** Whether the perch is long enough for that leg, and how much higher it is under the foot. */
    boolean roomy;

    float footRise;

    private final Hit hit = new Hit();
    private final Vector3 spot = new Vector3();
    private final Vector3 from = new Vector3();
    private final Vector3 delta = new Vector3();
    private Move rest = Move.STRIDE;
    private boolean resting;

    /** The move for a hero who is on the ground. */
    Move move(HeroState hero) {
        return resting && still(hero) ? rest : Move.STRIDE;
    }

    void survey(World world, HeroState hero) {
        boolean carried = hero.carrier != Hit.NO_VEHICLE;
        boolean known = resting && (carried || spot.dst2(hero.position) < CELL * CELL);
        resting = still(hero);
        if (resting && !known) {
            spot.set(hero.position);
            side = (MathUtils.floor(spot.x / 4) + MathUtils.floor(spot.z / 4) & 1) == 0 ? 1 : -1;
            rest = onPerch(world, hero) ? Move.PERCH : atBrink(world, hero) ? Move.LOOKOUT : Move.STRIDE;
            if (rest == Move.PERCH && !roomFor(-side, world, hero) && roomFor(side, world, hero)) {
                side = -side;
            }
        }
    }

    private static boolean still(HeroState hero) {
        return hero.stance == Stance.GROUND && hero.velocity.len2() < STILL_SPEED * STILL_SPEED;
    }

    /** The cells that hold him are a cloud of points, whose long axis is the way that the perch runs. */
    private boolean onPerch(World world, HeroState hero) {
        int cells = 0;
        float xx = 0;
        float xz = 0;
        float zz = 0;
        middle.setZero();
        for (int column = -REACH; column <= REACH; column++) {
            for (int row = -REACH; row <= REACH; row++) {
                float x = column * CELL;
                float z = row * CELL;
                from.set(spot).add(x, 0, z);
                if (feel(world)) {
                    cells++;
                    middle.add(x, 0, z);
                    xx += x * x;
                    xz += x * z;
                    zz += z * z;
                }
            }
        }
        if (cells == 0) {
            return false;
        }
        middle.scl(1f / cells);
        xx = xx / cells - middle.x * middle.x;
        xz = xz / cells - middle.x * middle.z;
        zz = zz / cells - middle.z * middle.z;
        float turn = MathUtils.atan2Deg(2 * xz, xx - zz) / 2 - hero.heading() * MathUtils.radiansToDegrees;
        squareOn = turn - 180 * MathUtils.round(turn / 180);
        return (xx + zz) / 2 - Vector3.len((xx - zz) / 2, xz, 0) < NARROW;
    }

    private boolean roomFor(int leg, World world, HeroState hero) {
        float turns = hero.heading() / MathUtils.PI2 + squareOn / 360;
        from.set(Ease.cos(turns), 0, Ease.sin(turns))
                .scl(leg * STRETCH)
                .add(spot)
                .add(middle);
        roomy = feel(world);
        footRise = roomy ? STEP * (1 - 2 * hit.fraction) : 0;
        return roomy;
    }

    /** Whether there is floor in the cell at {@link #from}. */
    private boolean feel(World world) {
        return world.sweep(from.add(0, STEP, 0), CELL / 2, 0, delta.set(0, -2 * STEP, 0), Blockers.BODY, hit);
    }

    private boolean atBrink(World world, HeroState hero) {
        from.set(spot).add(0, HeroState.HEIGHT / 2, 0);
        return !world.ray(from, delta.set(hero.facing).scl(BRINK), Blockers.BODY, hit)
                && !world.ray(from.add(delta), delta.set(0, -DROP - HeroState.HEIGHT / 2, 0), Blockers.BODY, hit);
    }
}
