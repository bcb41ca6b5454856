package shadeverse.art.robots.motion;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;

/** Where one rigid part is in the world, and how large. Turns are in degrees, about its own axes. */
public final class Joint {
    /** What {@link #write} fills. */
    public static final int WORDS = 8;

    public final Vector3 at = new Vector3();
    public final Vector3 right = new Vector3(Vector3.X);
    public final Vector3 up = new Vector3(Vector3.Y);
    public final Vector3 back = new Vector3(Vector3.Z);
    public float size = 1;

    static Joint[] several(int count) {
        Joint[] joints = new Joint[count];
        for (int i = 0; i < count; i++) {
            joints[i] = new Joint();
        }
        return joints;
    }

    /** Stands it upright at a point. */
    public Joint stand(float x, float y, float z, float heading) {
        at.set(x, y, z);
        right.set(1, 0, 0);
        up.set(0, 1, 0);
        back.set(0, 0, 1);
        size = 1;
        return yaw(heading);
    }

    Joint set(Joint other) {
        at.set(other.at);
        right.set(other.right);
        up.set(other.up);
        back.set(other.back);
        size = other.size;
        return this;
    }

    public Joint move(float x, float y, float z) {
        shift(at, x, y, z);
        return this;
    }

    /** Adds a step along its axes to a point. */
    public Vector3 shift(Vector3 point, float x, float y, float z) {
        return point.add(
                right.x * x + up.x * y + back.x * z,
                right.y * x + up.y * y + back.y * z,
                right.z * x + up.z * y + back.z * z);
    }

    /** Tips its top forward. */
    Joint pitch(float degrees) {
        return turn(back, up, degrees);
    }

    /** Turns its front to the right. */
    Joint yaw(float degrees) {
        return turn(right, back, degrees);
    }

    /** Tips its top to the right. */
    Joint roll(float degrees) {
        return turn(up, right, degrees);
    }

    private Joint turn(Vector3 axis, Vector3 toward, float degrees) {
        if (degrees != 0) {
            float cos = Ease.cos(degrees / 360);
            float sin = Ease.sin(degrees / 360);
            float x = axis.x;
            float y = axis.y;
            float z = axis.z;
            axis.scl(cos).mulAdd(toward, sin);
            toward.scl(cos).add(-x * sin, -y * sin, -z * sin);
        }
        return this;
    }

    /**
     * Bends a limb that hangs from this joint so that its end comes as near as it can to a goal.
     *
     * @param bend the way that its middle should stick out, which is overwritten
     * @param front 1 if that side is the front of both parts, and -1 if their back
     */
    void reach(Joint lower, float length, float lowerLength, Vector3 goal, Vector3 bend, float front) {
        Vector3 along = lower.up.set(goal).sub(at);
        float span = MathUtils.clamp(along.len(), 0.3f * (length + lowerLength), 0.999f * (length + lowerLength));
        along.nor();
        bend.mulAdd(along, -bend.dot(along)).nor();
        float down = (span * span + length * length - lowerLength * lowerLength) / (2 * span);
        float out = (float) Math.sqrt(Math.max(0, length * length - down * down));
        lower.right.set(right.set(along).crs(bend).scl(front));
        up.set(along).scl(-down / length).mulAdd(bend, -out / length);
        lower.at.set(at).mulAdd(up, -length);
        lower.up.scl((down - span) / lowerLength).mulAdd(bend, out / lowerLength);
        back.set(right).crs(up);
        lower.back.set(right).crs(lower.up);
        lower.size = size;
    }

    /** Writes its turn as a quaternion, then its place and size. */
    public void write(float[] words, int from) {
        // Each row is the quaternion times one of its own components, so the longest is the most exact.
        float x = 1 + right.x - up.y - back.z;
        float y = 1 - right.x + up.y - back.z;
        float z = 1 - right.x - up.y + back.z;
        float w = 4 - x - y - z;
        if (w >= 1) {
            writeUnit(words, from, up.z - back.y, back.x - right.z, right.y - up.x, w);
        } else if (x >= y && x >= z) {
            writeUnit(words, from, x, right.y + up.x, back.x + right.z, up.z - back.y);
        } else if (y >= z) {
            writeUnit(words, from, right.y + up.x, y, up.z + back.y, back.x - right.z);
        } else {
            writeUnit(words, from, back.x + right.z, up.z + back.y, z, right.y - up.x);
        }
        words[from + 4] = at.x;
        words[from + 5] = at.y;
        words[from + 6] = at.z;
        words[from + 7] = size;
    }

    private static void writeUnit(float[] words, int from, float x, float y, float z, float w) {
        float scale = 1 / (float) Math.sqrt(x * x + y * y + z * z + w * w);
        words[from] = x * scale;
        words[from + 1] = y * scale;
        words[from + 2] = z * scale;
        words[from + 3] = w * scale;
    }
}
