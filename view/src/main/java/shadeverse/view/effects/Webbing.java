package shadeverse.view.effects;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.robots.motion.Joint;
import shadeverse.art.robots.motion.RobotFigure;
import shadeverse.sim.Ramps;
import shadeverse.sim.robots.Robot;

/** The silk on a webbed robot: a web stuck across its trunk, turns round it, and lines that sag out to its limbs. */
final class Webbing {
    private static final int TURNS = 3;
    private static final int TURN_PIECES = 6;
    private static final int MOST_LINES = 5;

    /** Beyond this many times its height, only the web shows. */
    private static final float STRANDS_WITHIN = 11;

    private final Layers layers;
    private final Vector3 middle = new Vector3();
    private final Vector3 knot = new Vector3();
    private final Vector3 end = new Vector3();
    private final Vector3 from = new Vector3();
    private final Vector3 to = new Vector3();

    /** The trunk's half width, the height of its middle over its joint, and its half depth. */
    private final Vector3 girth = new Vector3();

    private Tint tint = Tint.SILK;
    private float halfWidth;
    private float strength;

    Webbing(Layers layers) {
        this.layers = layers;
    }

    void show(RobotFigure figure) {
        Robot robot = figure.robot;
        strength = figure.web();
        if (strength <= 0 || !figure.posed()) {
            return;
        }
        measure(robot);
        Joint trunk = figure.trunk();
        trunk.shift(middle.set(trunk.at), 0, girth.y, 0);
        tint = robot.hitBy < 0 ? Tint.SILK : layers.ofHero(robot.hitBy);
        halfWidth = 0.006f + 0.008f * girth.x;
        float metres = middle.dst(layers.eye);
        // It goes as the robot does, when that comes up to the lens.
        strength *= Ramps.smooth(1.4f, 2.4f, metres - girth.x);
        from.set(middle).lerp(layers.eye, Math.min(0.5f, 1.25f * Math.max(girth.x, girth.z) / metres));
        knot.set(from);
        layers.sharp
                .show(Look.WEB, tint, from, Math.min(1, 0.2f + 0.8f * girth.x))
                .seed(robot.id * 0.37f % 1)
                .strength(strength);
        if (metres < STRANDS_WITHIN * Math.max(2, robot.kind.height())) {
            wind(trunk);
            tie(figure.joints());
        }
    }

    private void wind(Joint trunk) {
        for (int turn = 0; turn < TURNS; turn++) {
            float slant = (turn % 2 == 0 ? 0.3f : -0.36f) * girth.x;
            for (int piece = 0; piece <= TURN_PIECES; piece++) {
                Vector3 round = layers.level((piece + 0.4f * turn) / TURN_PIECES, 1.15f);
                trunk.shift(
                        to.set(middle),
                        girth.x * round.x,
                        0.3f * girth.x * (turn - 1.3f) + slant * round.x,
                        girth.z * round.z);
                if (piece > 0) {
                    strand();
                }
                from.set(to);
            }
        }
    }

    /** Every third part is enough to reach a knee, a foot, an elbow and a hand. */
    private void tie(Joint[] joints) {
        for (int part = 2; part < Math.min(joints.length, 3 * MOST_LINES); part += 3) {
            // It ends on the near side of the limb, or the limb would hide it.
            end.set(joints[part].at).lerp(layers.eye, 0.3f * girth.x / middle.dst(layers.eye));
            from.set(knot);
            to.set(knot).lerp(end, 0.55f).y -=
                    knot.dst(end) * (0.12f + 0.03f * MathUtils.sin(part + MathUtils.PI2 * layers.cycle(2)));
            strand();
            from.set(to);
            to.set(end);
            strand();
        }
    }

    private void strand() {
        layers.sharp.show(Look.SILK, tint, from, halfWidth).to(to).strength(strength);
    }

    private void measure(Robot robot) {
        switch (robot.kind.body()) {
            case TROOPER -> girth.set(0.4f, 0.28f, 0.3f);
            case WALKER -> girth.set(0.7f, 0.4f, 0.85f);
            case HEAVY -> girth.set(0.85f, 0.6f, 0.65f);
            case DRONE -> girth.set(0.35f, 0.05f, 0.45f);
            case BOAT -> girth.set(1.15f, 1, 1.7f);
            case CAPTAIN -> girth.set(1.45f, 1.15f, 1.2f);
            case WARDEN -> girth.set(1.1f, 0, 1.1f);
        }
    }
}
