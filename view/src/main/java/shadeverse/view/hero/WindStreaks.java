package shadeverse.view.hero;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.view.camera.Camera;

/** Pen strokes that rush outward at the edges of the picture and leave its middle clear. */
final class WindStreaks {
    static final int COUNT = 12;

    /** Metres that the hero travels in the life of a stroke. */
    private static final float LIFE_METRES = 11;

    // Where a stroke's inner point starts and ends, and its length, with the picture's edge at 1.
    private static final float START = 0.52f;
    private static final float END = 0.95f;
    private static final float LENGTH = 0.6f;

    /** In metres, on a plane one metre from the eye. */
    private static final float HALF_WIDTH = 0.011f;

    /** Successive multiples of this spread evenly round a circle and never repeat. */
    private static final float GOLDEN = 0.618034f;

    private final Vector3 outward = new Vector3();
    private final Vector3 point = new Vector3();

    /** In lives of a stroke. */
    private float travelled;

    void update(Vector3 velocity, float seconds) {
        travelled = (travelled + velocity.len() * seconds / LIFE_METRES) % 64;
    }

    void draw(EffectQuads quads, Camera camera, float strength) {
        for (int i = 0; i < COUNT && strength > 0.02f; i++) {
            float lives = travelled + (float) i / COUNT;
            float through = lives % 1;
            float place = (MathUtils.floor(lives) * COUNT - i) * GOLDEN;
            float angle = MathUtils.PI2 * (place % 1);
            outward.set(camera.right)
                    .scl(camera.halfWidth * MathUtils.cos(angle))
                    .mulAdd(camera.up, camera.halfHeight * MathUtils.sin(angle));
            float opacity = (float) Math.sqrt(strength) * Math.min(1, 2 * MathUtils.sin(MathUtils.PI * through));
            float halfWidth = HALF_WIDTH * (0.5f + 0.5f * strength) * (1 - 0.25f * (i % 3));
            point.set(camera.eye).add(camera.forward).mulAdd(outward, MathUtils.lerp(START, END, through));
            quads.ribbonEnd(EffectQuads.Look.STREAK, point, outward, halfWidth, -1, opacity);
            point.mulAdd(outward, LENGTH * (0.5f + 0.5f * strength));
            quads.ribbonEnd(EffectQuads.Look.STREAK, point, outward, halfWidth, 1, opacity);
        }
    }
}
