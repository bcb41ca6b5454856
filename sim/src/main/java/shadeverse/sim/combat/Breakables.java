package shadeverse.sim.combat;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.robots.Breakable;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.world.Solid;

/** Crates, bins, stalls and signs. A blow or a body smashes one, and it is back later, when nobody is near. */
public final class Breakables {
    private static final int RETURN_TICKS = 40 * Ticks.PER_SECOND;
    private static final float RETURNS_BEYOND = 70;

    /** Sorted from west to east. */
    public final List<Breakable> all;

    private final Fray fray;
    private final Solid[] boxes;
    private final float[] eastings;
    private final int[] smashedAt;
    private final Vector3 point = new Vector3();
    private int turn;

    Breakables(Fray fray, List<Breakable> placed) {
        this.fray = fray;
        List<Breakable> sorted = new ArrayList<>(placed);
        sorted.sort((a, b) -> Float.compare(a.x(), b.x()));
        all = List.copyOf(sorted);
        boxes = new Solid[all.size()];
        eastings = new float[all.size()];
        smashedAt = new int[all.size()];
        for (int i = 0; i < boxes.length; i++) {
            boxes[i] = all.get(i).box();
            eastings[i] = all.get(i).x();
            fray.map.add(boxes[i]);
        }
    }

    public boolean whole(int index) {
        return smashedAt[index] == 0;
    }

    /** The first that is not west of a line. */
    public int firstFrom(float x) {
        int found = Arrays.binarySearch(eastings, x);
        return found < 0 ? -1 - found : found;
    }

    void smashWithin(int hero, Vector3 middle, float radius) {
        float widest = radius + Breakable.Kind.STALL.radius;
        for (int i = firstFrom(middle.x - widest); i < eastings.length && eastings[i] < middle.x + widest; i++) {
            Breakable thing = all.get(i);
            point.set(thing.x(), MathUtils.clamp(middle.y, thing.y(), thing.y() + thing.kind().height), thing.z());
            if (whole(i) && point.dst(middle) < radius + thing.kind().radius) {
                smash(i);
                fray.events.report(Event.Kind.SMASH, hero, middle, i);
            }
        }
    }

    /** Brings a copy of the fight into line with the host. What has just been smashed here waits for the host to hear. */
    public void agree(int index, boolean whole) {
        if (!whole && whole(index)) {
            smash(index);
        } else if (whole && !whole(index) && fray.tick - smashedAt[index] > Ticks.PER_SECOND) {
            mend(index);
        }
    }

    private void smash(int index) {
        smashedAt[index] = Math.max(1, fray.tick);
        fray.map.remove(boxes[index]);
    }

    private void mend(int index) {
        smashedAt[index] = 0;
        fray.map.add(boxes[index]);
    }

    /** Sees to one a tick. */
    void step() {
        if (boxes.length == 0) {
            return;
        }
        turn = (turn + 1) % boxes.length;
        if (!whole(turn) && fray.tick - smashedAt[turn] > RETURN_TICKS) {
            Breakable thing = all.get(turn);
            point.set(thing.x(), thing.y(), thing.z());
            if (fray.nearestHero(point).position.dst(point) > RETURNS_BEYOND) {
                mend(turn);
            }
        }
    }
}
