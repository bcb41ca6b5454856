package shadeverse.sim.robots;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.world.Blockers;

/** A bolt or a web shot. */
public final class Missile {
    public final Vector3 position = new Vector3();
    public final Vector3 velocity = new Vector3();

    /** 0 when it is not in flight. */
    public int ticksLeft;

    public float damage;

    /** For a web shot: the hero who fired it, and the robot that it homes on. */
    public int owner;

    public int target = FightState.NOBODY;

    public static Missile[] pool(int size) {
        Missile[] pool = new Missile[size];
        for (int i = 0; i < size; i++) {
            pool[i] = new Missile();
        }
        return pool;
    }

    public boolean flying() {
        return ticksLeft > 0;
    }

    /** Goes a tick on, and returns whether the world stopped it. */
    public boolean fly(Fray fray, Vector3 scratch) {
        boolean stopped = fray.world.ray(position, scratch.set(velocity).scl(Ticks.SECONDS), Blockers.SIGHT, fray.hit);
        position.mulAdd(scratch, fray.hit.fraction);
        ticksLeft--;
        return stopped;
    }
}
