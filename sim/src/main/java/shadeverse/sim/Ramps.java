package shadeverse.sim;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.MathUtils;

/** Values that go from 0 to 1 as another goes between two bounds, which may be either way round. */
public final class Ramps {
    private Ramps() {}

    public static float straight(float from, float to, float value) {
        return MathUtils.clamp(MathUtils.norm(from, to, value), 0, 1);
    }

    public static float smooth(float from, float to, float value) {
        return Interpolation.smooth.apply(straight(from, to, value));
    }
}
