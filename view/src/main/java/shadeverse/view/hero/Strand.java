package shadeverse.view.hero;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.sim.Ramps;
import shadeverse.view.hero.EffectQuads.Look;

/** One shot of web, from the moment it leaves the hand until it has faded. Its shape is a formula of its age. */
final class Strand {
    private static final int PIECES = 28;
    private static final float HALF_WIDTH = 0.016f;
    private static final float SPLAT_RADIUS = 0.8f;

    private static final float HIT_SECONDS = 0.09f;
    private static final float MISS_SECONDS = 0.26f;
    private static final float FADE_SECONDS = 0.14f;
    private static final float WHIP_METRES = 0.5f;
    private static final float WHIP_LAG = 0.13f;
    private static final float GRAVITY = 22;

    private final Vector3 near = new Vector3();
    private final Vector3 far = new Vector3();
    private final Vector3 drift = new Vector3();
    private final Vector3 sideways = new Vector3();
    private final Vector3 upward = new Vector3();
    private final Vector3 point = new Vector3();
    private final Vector3 tangent = new Vector3();

    private boolean held;
    private boolean stuck;
    private float age;
    private float looseSeconds = FADE_SECONDS;
    private float sag;

    void shoot(float x, float y, float z, boolean sticks) {
        far.set(x, y, z);
        stuck = sticks;
        held = true;
        age = 0;
        looseSeconds = 0;
        sag = 0;
    }

    /** Whether it is still in the hand. A miss lets go of itself when it gives out. */
    boolean held() {
        return held;
    }

    void release() {
        held = false;
    }

    /** Keeps the ends on the hand and, if it has stuck, on the anchor, with this many metres of line to spare. */
    void hold(Vector3 hand, Vector3 velocity, Vector3 anchor, float slack, float seconds) {
        near.set(hand);
        drift.set(velocity).scl(0.7f);
        if (stuck) {
            far.set(anchor);
        } else {
            far.mulAdd(velocity, seconds);
            held = age < MISS_SECONDS;
        }
        // A shallow parabola over a span L, longer than it by s, dips by sqrt(3 L s / 8).
        float dip = (float) Math.sqrt(0.375f * near.dst(far) * slack);
        sag += (dip - sag) * Ease.toward(dip > sag ? 0.2f : 0.04f, seconds);
    }

    void update(float seconds) {
        age += seconds;
        if (!held && looseSeconds < FADE_SECONDS) {
            looseSeconds += seconds;
            drift.scl(1 - Ease.toward(0.4f, seconds)).y -= GRAVITY * seconds;
            near.mulAdd(drift, seconds);
            sag += 5 * seconds;
            if (!stuck) {
                far.mulAdd(drift, 1.4f * seconds);
            }
        }
    }

    void draw(EffectQuads quads) {
        if (looseSeconds >= FADE_SECONDS) {
            return;
        }
        float opacity = Ramps.smooth(FADE_SECONDS, 0, looseSeconds);
        float reach = Math.min(1, age / (stuck ? HIT_SECONDS : MISS_SECONDS));
        tangent.set(far).sub(near).nor();
        sideways.set(tangent).crs(0.01f, 1, 0).nor();
        upward.set(sideways).crs(tangent);
        float length = near.dst(far);
        for (int piece = 0; piece <= PIECES; piece++) {
            // The pieces are shortest near the hand, which is near the eye.
            float share = (float) piece / PIECES;
            float along = reach * share * (0.15f + 0.85f * share);
            at(along + 0.002f, reach, tangent).sub(at(along, reach, point));
            for (int end = piece == 0 || piece == PIECES ? 1 : 2; end > 0; end--) {
                quads.ribbonEnd(Look.LINE, point, tangent, HALF_WIDTH, along * length, opacity);
            }
        }
        if (stuck && reach == 1) {
            quads.sprite(Look.SPLAT, far, SPLAT_RADIUS * Ramps.smooth(0, 2 * HIT_SECONDS, age), opacity, far.y);
        }
    }

    private Vector3 at(float along, float reach, Vector3 out) {
        float share = along / Math.max(reach, 0.01f);
        float belly = 4 * share * (1 - share);
        float whip = WHIP_METRES * (1 - Ease.toward(WHIP_LAG, age) + (stuck ? 0 : 0.6f) + 6 * looseSeconds);
        // The waves are tallest a little way from the hand, where they can be seen, and a loose end waves too.
        whip *= (1 - share) * Math.min(1, 9 * share + 4 * looseSeconds);
        float coil = 22 * (float) Math.sqrt(along) - 26 * age;
        return out.set(near)
                .lerp(far, along)
                .mulAdd(sideways, whip * MathUtils.sin(coil))
                .mulAdd(upward, 0.6f * whip * MathUtils.cos(coil))
                .sub(0, sag * belly, 0);
    }
}
