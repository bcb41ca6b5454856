package shadeverse.sim.life;

import com.badlogic.gdx.math.MathUtils;

/** Where something is at one moment, and what it is doing. The caller keeps one and has it filled in. */
public final class Spot {
    public float x;
    public float y;
    public float z;

    /** With {@link #forwardZ}, a level unit vector. */
    public float forwardX;

    public float forwardZ = -1;

    /** Radians, nose up. */
    public float pitch;

    /** Radians, right side down. */
    public float roll;

    /** How sharply its way turns right, in radians a metre. */
    public float bend;

    /** How far through a stride, a wing beat or a stroke of the tail it is, from 0 to 1. */
    public float phase;

    /** From 0 to 1: how hard a car brakes, a gull flaps, a whale blows or a walker flinches. */
    public float effort;

    public void put(float atX, float atY, float atZ) {
        x = atX;
        y = atY;
        z = atZ;
    }

    public void tilt(float noseUp, float rightDown) {
        pitch = noseUp;
        roll = rightDown;
    }

    public void act(float newPhase, float newEffort) {
        phase = newPhase;
        effort = newEffort;
    }

    /** Moves it this far to its right and this far ahead. */
    public void shift(float right, float ahead) {
        x += forwardX * ahead - forwardZ * right;
        z += forwardZ * ahead + forwardX * right;
    }

    /** Makes it flinch, and turn most of the way toward a level unit vector as it does. */
    public void flinch(float amount, float towardX, float towardZ) {
        effort = amount;
        if (amount > 0) {
            face(forwardX + 0.9f * amount * towardX, forwardZ + 0.9f * amount * towardZ);
        }
    }

    /** Turns it a share of the way round. Past half way its stride runs backward too, for a clock that does. */
    public void turnAbout(float share) {
        float cos = MathUtils.cos(MathUtils.PI * share);
        float sin = MathUtils.sin(MathUtils.PI * share);
        face(forwardX * cos - forwardZ * sin, forwardZ * cos + forwardX * sin);
        phase = share > 0.5f ? 1 - phase : phase;
    }

    /** Turns it to face along a level vector of any length. */
    public void face(float alongX, float alongZ) {
        float length = (float) Math.sqrt(alongX * alongX + alongZ * alongZ);
        if (length > 0) {
            forwardX = alongX / length;
            forwardZ = alongZ / length;
        }
    }

    /** What is left of a count of cycles after the whole ones, from 0 to 1. */
    static float share(double cycles) {
        return (float) (cycles - Math.floor(cycles));
    }
}
