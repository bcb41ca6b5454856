package shadeverse.art.hero.motion;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.hero.rig.Pose;
import shadeverse.sim.Ramps;

/** Key poses on a line of time. */
final class Clip {
    /** How a key is approached from the one before. */
    enum Pace {
        SMOOTH,
        EVEN,
        /** Fastest on arrival, as a blow is. */
        SNAP,
        /** Fastest on leaving. */
        SETTLE
    }

    private record Key(float time, Pose pose, Pace pace) {}

    private final List<Key> keys = new ArrayList<>();

    Clip(Pose first) {
        then(0, first, Pace.EVEN);
    }

    Clip then(float time, Pose pose, Pace pace) {
        keys.add(new Key(time, pose, pace));
        return this;
    }

    /** Past the last key, it holds that key. */
    void sample(Pose pose, float time) {
        int next = 1;
        while (next < keys.size() - 1 && keys.get(next).time < time) {
            next++;
        }
        Key from = keys.get(next - 1);
        Key to = keys.get(next);
        float t = MathUtils.clamp((time - from.time) / (to.time - from.time), 0, 1);
        float share = switch (to.pace) {
            case SMOOTH -> Ramps.smooth(0, 1, t);
            case EVEN -> t;
            case SNAP -> t * t;
            case SETTLE -> t * (2 - t);
        };
        pose.set(from.pose, 1).mix(to.pose, 1, share);
    }
}
