package shadeverse.view.hero;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;

/** Thin lines of air that rush down a tube round the hero's path, wide enough to leave the middle of the picture clear. */
final class WindStreaks {
    private static final int COUNT = 16;
    private static final float AHEAD = 7;
    private static final float BEHIND = 6;
    private static final float LENGTH = 3.2f;
    private static final float HALF_WIDTH = 0.022f;

    /** Successive multiples of this spread evenly round a circle and never repeat. */
    private static final float GOLDEN = 0.618034f;

    private final Vector3 centre = new Vector3();
    private final Vector3 way = new Vector3(0, 0, -1);
    private final Vector3 across = new Vector3(1, 0, 0);
    private final Vector3 over = new Vector3();
    private final Vector3 point = new Vector3();

    /** In lengths of the tube. */
    private float travelled;

    void update(Vector3 feet, Vector3 velocity, float seconds) {
        centre.set(feet).add(0, 1.5f, 0);
        if (!velocity.isZero(1)) {
            way.lerp(point.set(velocity).nor(), Ease.toward(0.1f, seconds)).nor();
        }
        over.set(across).crs(way).nor();
        across.set(way).crs(over);
        travelled = (travelled + velocity.len() * seconds / (AHEAD + BEHIND)) % 64;
    }

    void draw(EffectQuads quads, float strength) {
        for (int i = 0; i < COUNT && strength > 0.02f; i++) {
            float passes = travelled + (float) i / COUNT;
            float through = passes % 1;
            float place = (((int) passes) * COUNT + i) * GOLDEN;
            float angle = MathUtils.PI2 * (place % 1);
            float radius = 3.5f + 4 * (place * 7.3f % 1);
            float opacity = (float) Math.sqrt(strength) * MathUtils.sin(MathUtils.PI * through);
            point.set(centre)
                    .mulAdd(across, radius * MathUtils.cos(angle))
                    .mulAdd(over, radius * MathUtils.sin(angle))
                    .mulAdd(way, AHEAD - through * (AHEAD + BEHIND));
            quads.ribbonEnd(EffectQuads.Look.STREAK, point, way, HALF_WIDTH, -1, opacity);
            point.mulAdd(way, LENGTH * (0.5f + strength));
            quads.ribbonEnd(EffectQuads.Look.STREAK, point, way, HALF_WIDTH, 1, opacity);
        }
    }
}
