package shadeverse.view.camera;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ramps;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.World;

/**
 * Floats the eye behind a swimmer. It rides its own wave rather than his, so no crest washes over it, and an eye that
 * the player brings near the surface settles on it, half under.
 */
final class Buoy {
    /** An eye nearer the surface than the first height settles on it. Beyond the second it is left alone. */
    private static final float SETTLED = 0.25f;

    private static final float FREE = 0.7f;

    /** A settled eye is this far clear, so that the ripples that lap up the lens do not hide the horizon. */
    private static final float FREEBOARD = 0.045f;

    /** The eye lets go of the surface as the swimmer sinks from the first depth to the second. */
    private static final float AFLOAT = 1.8f;

    private static final float UNDER = 3;
    private static final float RATE = 5;

    private final World world;
    private boolean following;
    private float share;
    private float alpha;

    Buoy(World world) {
        this.world = world;
    }

    void reset() {
        following = false;
    }

    void follow(HeroState hero, float alpha, float seconds) {
        this.alpha = alpha;
        float wanted = hero.stance == Stance.SWIM ? Ramps.smooth(UNDER, AFLOAT, hero.depth) : 0;
        share = following ? Easing.towards(share, wanted, RATE, seconds) : wanted;
        following = true;
    }

    /** Changes the height of {@code eye}. */
    void ride(Vector3 chest, Vector3 eye) {
        if (share > 0.001f) {
            float above = eye.y - surface(chest);
            eye.y = MathUtils.lerp(
                    eye.y, surface(eye) + FREEBOARD + above * Ramps.smooth(SETTLED, FREE, Math.abs(above)), share);
        }
    }

    private float surface(Vector3 at) {
        int now = world.now();
        return MathUtils.lerp(
                world.waterHeight(at.x, at.z, Math.max(0, now - 1)), world.waterHeight(at.x, at.z, now), alpha);
    }
}
