package shadeverse.view.robots;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.robots.motion.Joint;
import shadeverse.sim.combat.Breakables;
import shadeverse.sim.life.Spot;
import shadeverse.sim.robots.Breakable;
import shadeverse.view.life.Stains;
import shadeverse.view.life.Troupe;
import shadeverse.view.scenery.Sight;

/** Puts the whole crates, bins, stalls and signs near the eye on stage. Each shrinks away before it is dropped. */
final class Clutter {
    /** A thing is seen from this far, and so much further for each metre of its height. */
    private static final float LEAST_REACH = 24;

    private static final float REACH_PER_METRE = 16;
    private static final float SHRINKING_METRES = 12;

    private final Look look = new Look();
    private final Joint[] joint = {new Joint()};
    private final Spot spot = new Spot();

    void show(Breakables things, Vector3 eye, Sight sight, Armoury armoury, Troupe troupe, Stains stains) {
        float longest = reach(Breakable.Kind.STALL);
        for (int i = things.firstFrom(eye.x - longest), end = things.firstFrom(eye.x + longest); i < end; i++) {
            Breakable thing = things.all.get(i);
            Breakable.Kind kind = thing.kind();
            float x = thing.x();
            float y = thing.y();
            float z = thing.z();
            float size = Math.min(1, (reach(kind) - eye.dst(x, y, z)) / SHRINKING_METRES);
            float wide = kind.radius;
            if (size > 0
                    && things.whole(i)
                    && sight.shows(x - wide, y, z - wide, x + wide, y + kind.height, z + wide)) {
                joint[0].stand(x, y, z, thing.heading()).size = size;
                if (armoury.whole(kind).show(troupe, look, joint)) {
                    spot.put(x, y, z);
                    stains.contact(spot, 1.35f * wide, 1.35f * wide, 0.7f * size);
                }
            }
        }
    }

    private static float reach(Breakable.Kind kind) {
        return LEAST_REACH + REACH_PER_METRE * kind.height;
    }
}
