package shadeverse.sim;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.RandomXS128;

/** The seeded random numbers that the rules and the art are made with. */
public final class Dice extends RandomXS128 {
    private static final long serialVersionUID = 1;

    public Dice(long seed) {
        super(seed);
    }

    public float between(float least, float most) {
        return MathUtils.lerp(least, most, nextFloat());
    }
}
