package shadeverse.art.robots.motion;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.sim.Ramps;

/** Two feet that stay where they are put, and step in turn toward where the body is going, whichever way that is. */
final class Stride {
    /** In hip heights: how far the body passes over a foot, how far off one may stand, and where it starts to skid. */
    private static final float SPAN = 0.8f;

    private static final float SLACK = 0.1f;
    private static final float SKID = 0.62f;

    /** The soles, and where the caller wants them when standing still. */
    final Vector3[] feet = {new Vector3(), new Vector3()};

    final Vector3[] homes = {new Vector3(), new Vector3()};

    /** For each foot, how far through its step it is, or 0 on the ground. */
    final float[] swing = new float[2];

    /** In whole strides. The left foot lifts at 0. */
    float phase;

    /** From 0 standing to 1 at a run. */
    float effort;

    private final float height;
    private final Vector3[] lifted = {new Vector3(), new Vector3()};
    private final Vector3 goal = new Vector3();
    private float airShare = 0.4f;

    Stride(float hipHeight) {
        height = hipHeight;
    }

    void plant() {
        for (int side = 0; side < 2; side++) {
            feet[side].set(homes[side]);
            swing[side] = 0;
        }
        phase = 0;
    }

    void step(Vector3 velocity, float seconds) {
        float speed = (float) Math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
        float pendulum = 1 / (float) Math.sqrt(height);
        effort += (Math.min(1, speed * pendulum / 4) - effort) * Ease.toward(0.1f, seconds);
        float rate = (1.3f + 0.7f * effort) * pendulum;
        airShare += (MathUtils.clamp(1 - SPAN * height * rate / (speed + 0.01f), 0.4f, 0.66f) - airShare)
                * Ease.toward(0.1f, seconds);
        if (speed > 0.2f || swing[0] + swing[1] > 0 || astray(0) || astray(1)) {
            phase = (phase + rate * seconds) % 1;
        }
        for (int side = 0; side < 2; side++) {
            Vector3 foot = feet[side];
            Vector3 home = homes[side];
            float own = (phase + 0.5f * side) % 1;
            if (swing[side] > 0 || (own > 0 && own < airShare / 2)) {
                if (swing[side] == 0) {
                    lifted[side].set(foot).sub(home);
                }
                swing[side] = own < airShare ? own / airShare : 0;
                float done = swing[side] > 0 ? swing[side] : 1;
                goal.set(velocity.x, 0, velocity.z)
                        .scl((1 - airShare) / rate / 2)
                        .limit(SPAN * height / 2);
                foot.set(lifted[side]).lerp(goal, Ramps.smooth(0, 1, done)).add(home);
                foot.y = home.y + height * (0.08f + 0.2f * effort) * Ease.sin(done * (1.4f - 0.4f * done) / 2);
            } else {
                foot.y = home.y;
                if (foot.dst2(home) > SKID * SKID * height * height) {
                    foot.sub(home).setLength(SKID * height).add(home);
                }
            }
        }
    }

    private boolean astray(int side) {
        return feet[side].dst2(homes[side]) > SLACK * SLACK * height * height;
    }
}
