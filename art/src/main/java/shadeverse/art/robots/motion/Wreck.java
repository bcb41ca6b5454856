package shadeverse.art.robots.motion;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import shadeverse.art.hero.Ease;
import shadeverse.sim.Dice;
import shadeverse.sim.Ramps;

/** The parts of one model, flying apart. They bounce on a level floor, fall flat and shrink away. */
public final class Wreck {
    public static final int MOST_PIECES = 24;
    public static final float SECONDS = 3;

    private static final float SHRINKING_SECONDS = 0.5f;
    private static final float GRAVITY = 24;
    private static final float BOUNCE = 0.38f;

    /** Slower than this, a piece stays on the floor. */
    private static final float RESTING_SPEED = 1.5f;

    public final Joint[] joints = Joint.several(MOST_PIECES);

    private final Piece[] pieces = new Piece[MOST_PIECES];
    private final Dice random = new Dice(1);
    private float floor;
    private float age = SECONDS;

    private static final class Piece {
        /** Its box, in its own frame. */
        final Vector3 centre = new Vector3();

        final Vector3 half = new Vector3();
        final Vector3 middle = new Vector3();
        final Vector3 velocity = new Vector3();

        /** Pitch, yaw and roll, in degrees a second. */
        final Vector3 spin = new Vector3();

        float size;
    }

    public Wreck() {
        for (int i = 0; i < MOST_PIECES; i++) {
            pieces[i] = new Piece();
        }
    }

    /** Starts again with no pieces, over a floor at this height. */
    public void begin(float floorHeight) {
        floor = floorHeight;
        age = 0;
        for (int i = 0; i < MOST_PIECES; i++) {
            pieces[i].size = 0;
            joints[i].size = 0;
        }
    }

    /** Throws a part from where it is: away from a point at about this speed, and upward. */
    public void fling(int part, Joint from, BoundingBox box, Vector3 source, float speed) {
        Piece piece = pieces[part];
        joints[part].set(from);
        piece.size = from.size;
        box.getCenter(piece.centre);
        box.getDimensions(piece.half).scl(0.45f);
        from.shift(piece.middle.set(from.at), piece.centre.x, piece.centre.y, piece.centre.z);
        piece.velocity.set(piece.middle).sub(source).scl(1, 0.3f, 1).nor();
        piece.velocity
                .add(0.6f * signed(), 0.9f + 0.4f * signed(), 0.6f * signed())
                .scl(speed * (0.8f + 0.3f * signed()));
        piece.spin.set(signed(), signed(), signed()).scl(500 / (0.4f + piece.half.len()));
    }

    public boolean over() {
        return age >= SECONDS;
    }

    public float age() {
        return age;
    }

    public void step(float seconds) {
        age += seconds;
        for (int i = 0; i < MOST_PIECES; i++) {
            Piece piece = pieces[i];
            if (piece.size > 0) {
                Joint joint = joints[i];
                float ends = SECONDS - 0.2f * (i % 5);
                joint.size = piece.size * Ramps.smooth(ends, ends - SHRINKING_SECONDS, age);
                fall(piece, joint, seconds);
                joint.at.set(piece.middle);
                joint.move(-joint.size * piece.centre.x, -joint.size * piece.centre.y, -joint.size * piece.centre.z);
            }
        }
    }

    private void fall(Piece piece, Joint joint, float seconds) {
        Vector3 half = piece.half;
        piece.middle.mulAdd(piece.velocity.add(0, -GRAVITY * seconds, 0), seconds);
        joint.pitch(piece.spin.x * seconds).yaw(piece.spin.y * seconds).roll(piece.spin.z * seconds);
        float reach =
                Math.abs(joint.right.y) * half.x + Math.abs(joint.up.y) * half.y + Math.abs(joint.back.y) * half.z;
        float lowest = floor + reach * joint.size;
        if (piece.middle.y < lowest) {
            piece.middle.y = lowest;
            boolean bounces = piece.velocity.y < -RESTING_SPEED;
            float kept = bounces ? 0.65f : 1 - Ease.toward(0.12f, seconds);
            piece.velocity.scl(kept, bounces ? -BOUNCE : piece.velocity.y > 0 ? 1 : 0.5f, kept);
            piece.spin.scl(kept);
            topple(joint, half, 900 * Math.min(seconds, 0.05f));
        }
    }

    /** Turns its thinnest axis toward the vertical. */
    private static void topple(Joint joint, Vector3 half, float degrees) {
        if (half.z <= half.x && half.z <= half.y) {
            float turn = Math.signum(joint.back.y) * degrees;
            joint.pitch(turn * joint.up.y).yaw(-turn * joint.right.y);
        } else if (half.y <= half.x) {
            float turn = Math.signum(joint.up.y) * degrees;
            joint.pitch(-turn * joint.back.y).roll(turn * joint.right.y);
        } else {
            float turn = Math.signum(joint.right.y) * degrees;
            joint.yaw(turn * joint.back.y).roll(-turn * joint.up.y);
        }
    }

    private float signed() {
        return MathUtils.lerp(-1, 1, random.nextFloat());
    }
}
