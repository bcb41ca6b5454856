package shadeverse.view.hero;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ramps;

/** The crescent that a striking fist or foot leaves, as a curve through the places where it has just been. */
final class StrikeTrail {
    private static final int MOST = 12;
    private static final int PIECES_PER_SPAN = 3;
    private static final float SECONDS = 0.13f;
    private static final float HALF_WIDTH = 0.14f;

    /** A limb that has moved less than this leaves no new place. */
    private static final float LEAST_STEP = 0.04f;

    /** The arc is left behind by this share of the hero's own travel. All of it would pull every arc straight. */
    private static final float DRAG = 0.3f;

    /** Measured from the hero, newest first. */
    private final Vector3[] places = new Vector3[MOST];

    private final float[] ages = new float[MOST];
    private final Vector3 point = new Vector3();
    private final Vector3 tangent = new Vector3();
    private int count;
    private boolean wasSweeping;

    StrikeTrail() {
        for (int i = 0; i < MOST; i++) {
            places[i] = new Vector3();
        }
    }

    void update(boolean sweeping, Vector3 limb, Vector3 velocity, float seconds) {
        count = sweeping && !wasSweeping ? 0 : count;
        wasSweeping = sweeping;
        for (int i = 0; i < count; i++) {
            ages[i] += seconds;
            places[i].mulAdd(velocity, -DRAG * seconds);
        }
        while (count > 0 && ages[Math.max(0, count - 2)] >= SECONDS) {
            count--;
        }
        if (sweeping && (count == 0 || places[0].dst(limb) > LEAST_STEP)) {
            count = Math.min(count + 1, MOST);
            for (int i = count - 1; i > 0; i--) {
                places[i].set(places[i - 1]);
                ages[i] = ages[i - 1];
            }
            places[0].set(limb);
            ages[0] = 0;
        }
    }

    void clear() {
        count = 0;
    }

    void draw(EffectQuads quads, Vector3 feet) {
        int pieces = (count - 1) * PIECES_PER_SPAN;
        for (int end = 1; end <= 2 * pieces; end++) {
            int step = end / 2;
            int span = Math.min(step / PIECES_PER_SPAN, count - 2);
            float t = (float) step / PIECES_PER_SPAN - span;
            curve(span, t);
            float fresh = Math.max(0, 1 - MathUtils.lerp(ages[span], ages[span + 1], t) / SECONDS);
            // It swells quickly behind the limb, and runs out to a point.
            float along = (float) step / pieces;
            float width = HALF_WIDTH * fresh * 2.6f * (float) Math.sqrt(along) * (1 - along);
            quads.ribbonEnd(EffectQuads.Look.ARC, point.add(feet), tangent, width, fresh, Math.min(1, 3 * fresh));
        }
    }

    /** Sets the point and tangent of a Catmull-Rom curve. */
    private void curve(int span, float t) {
        Vector3 before = places[Math.max(span - 1, 0)];
        Vector3 from = places[span];
        Vector3 to = places[span + 1];
        Vector3 after = places[Math.min(span + 2, count - 1)];
        float leaving = t * (1 - t) * (1 - t) / 2;
        float arriving = t * t * (1 - t) / 2;
        point.set(from).lerp(to, Ramps.smooth(0, 1, t));
        point.mulAdd(to, leaving)
                .mulAdd(before, -leaving)
                .mulAdd(from, arriving)
                .mulAdd(after, -arriving);
        tangent.set(to).sub(before).scl(1 - t).mulAdd(after, t).mulAdd(from, -t);
    }
}
