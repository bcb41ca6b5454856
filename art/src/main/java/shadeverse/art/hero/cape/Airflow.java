package shadeverse.art.hero.cape;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;

/** The air as the cape feels it: the hero's own speed, tamed, plus a breeze, with ripples running down it. */
final class Airflow {
    /** The wind tends to this many m/s however fast the hero goes: more would only blur the ripples. */
    static final float STRONGEST = 13;

    /** The hero's speed at which the wind is half that. */
    private static final float HALF_STRENGTH_SPEED = 9;

    private static final float BREEZE = 1.25f;

    // Shares of the wind that are turned aside.
    private static final float RIPPLE = 1.05f;

    /** The tails part, which keeps the figure in sight of a camera behind it. */
    private static final float PARTING = 0.3f;

    /** Level cloth would be edge on to that camera, so it streams a little downward, with its outer edge raised. */
    private static final float DROOP = 0.34f;

    private static final float CAMBER = 0.13f;

    /** Every wave below completes a whole number of turns in this many of the flutter's. */
    private static final float FLUTTER_WRAP = 20;

    /** Ripples in water run at this share of their rate in air. */
    private static final float WET_PACE = 0.45f;

    /** From 0 in air to 1 in water. */
    float wet;

    private final Vector3 wind = new Vector3();
    private final Vector3 right = new Vector3();
    private final Vector3 billow = new Vector3();
    private float strength;
    private float flutter;

    void follow(Vector3 velocity, Vector3 chestRight, Vector3 chestBack) {
        right.set(chestRight);
        float speed = velocity.len();
        float breeze = BREEZE * (1 + 0.35f * wave(flutter * 0.15f) + 0.2f * wave(flutter * 0.35f));
        wind.set(velocity).scl(-STRONGEST / (speed + HALF_STRENGTH_SPEED)).mulAdd(chestBack, breeze);
        wind.y -= DROOP * (1 - wet / 2) * Vector3.len(wind.x, 0, wind.z);
        wind.mulAdd(right, 0.4f * (1 - wet) * breeze * Ease.between(8, 0, speed));
        strength = wind.len();
        billow.set(wind).crs(right).scl(RIPPLE * (1 - wet / 2));
    }

    void advance(float seconds) {
        flutter = (flutter + seconds * MathUtils.lerp(1, WET_PACE, wet) * (0.45f + 0.26f * strength)) % FLUTTER_WRAP;
    }

    /** In m/s. */
    float strength() {
        return strength;
    }

    /** The air's velocity at a point of the cloth, {@code down} of the way from the shoulder. */
    Vector3 at(int side, int column, float down, Vector3 out) {
        float ripple = wave(flutter - 1.15f * down + 0.04f * column + 0.17f * side)
                + 0.45f * wave(1.7f * flutter - 2 * down - 0.09f * column * side);
        float parting = side * PARTING + 0.1f * wave(0.55f * flutter - down + 0.3f * side);
        return out.set(wind)
                .mulAdd(billow, ripple * (0.3f + down) + CAMBER * (column - 1))
                .mulAdd(right, parting * strength);
    }

    private static float wave(float turns) {
        return MathUtils.sin(MathUtils.PI2 * turns);
    }
}
