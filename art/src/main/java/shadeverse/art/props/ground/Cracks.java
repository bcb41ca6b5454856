package shadeverse.art.props.ground;

import com.badlogic.gdx.math.Vector2;
import shadeverse.art.paint.Noise;
import shadeverse.art.props.model.Reach;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;

/** Cracks in the road. They are slivers of triangle, because a texel of a road's tile is as wide as a hand. */
final class Cracks {
    private static final int TAR = 0x3A3A48;
    private static final float LIFT = 0.008f;
    private static final float HALF_WIDTH = 0.024f;

    private Cracks() {}

    /** A jagged line with one fork, which runs roughly along its street and stays within 4 m of a point. */
    static void open(Scenery scenery, float x, float z, boolean eastWest, int seed) {
        Brush brush = scenery.near(x, 0, z, Reach.NEAR.metres)
                .tint(TAR)
                .wire(HALF_WIDTH / 2)
                .retreat(0, -0.1f, 0);
        float heading = (eastWest ? 0 : 90) + 70 * (Noise.hash(seed, 1) - 0.5f);
        Vector2 fork = new Vector2(x, z);
        run(brush, fork, heading, 5, seed);
        run(brush, fork, heading + 160, 3, seed + 1);
        run(brush, fork, heading + 75, 1, seed + 2);
    }

    /** It zigzags away from the fork, and tapers to a point. */
    private static void run(Brush brush, Vector2 fork, float heading, int joints, int seed) {
        Vector2 at = fork.cpy();
        Vector2 step = new Vector2();
        Vector2 side = new Vector2(0, 1).rotateDeg(heading);
        for (int joint = 0; joint < joints; joint++) {
            float half = HALF_WIDTH * (1 - 0.7f * joint / joints);
            // The edges face sideways, which is the way that a wire swells to stay a pixel wide.
            int left =
                    brush.normal(-side.x, 0, -side.y).vertex(at.x - side.x * half, LIFT, at.y - side.y * half, 0, 0, 1);
            brush.normal(side.x, 0, side.y).vertex(at.x + side.x * half, LIFT, at.y + side.y * half, 0, 0, 1);
            if (joint > 0) {
                brush.quad(left - 2, left - 1, left + 1, left);
            }
            float swerve = (joint % 2 == 0 ? 50 : -50) * Noise.hash(seed, joint + 2);
            at.add(step.set(0.3f + 0.45f * Noise.hash(joint, seed), 0).rotateDeg(heading + swerve));
        }
        int tip = brush.normal(0, 1, 0).vertex(at.x, LIFT, at.y, 0, 0, 1);
        brush.triangle(tip - 2, tip - 1, tip);
    }
}
