package shadeverse.sim.world;

import java.util.Arrays;
import shadeverse.sim.Ticks;

/** Where each vehicle was last seen. It is posed afresh only when it could have got near enough to matter. */
final class Sightings {
    private static final int WORDS = 6;
    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;
    private static final int RADIUS = 3;
    private static final int HEIGHT = 4;
    private static final int METRES_A_TICK = 5;

    /** Covers rounding, and the skin of a sweep. */
    private static final float SLACK = 0.05f;

    int tick;

    private final Vehicles vehicles;
    private final VehiclePose[] poses;
    private final int[] posedAt;
    private final float[] seen;

    Sightings(Vehicles vehicles) {
        this.vehicles = vehicles;
        poses = new VehiclePose[vehicles.count()];
        posedAt = new int[poses.length];
        seen = new float[WORDS * poses.length];
        Arrays.fill(posedAt, -1);
        for (int index = 0; index < poses.length; index++) {
            poses[index] = new VehiclePose();
            seen[WORDS * index + METRES_A_TICK] = vehicles.topSpeed(index) * Ticks.SECONDS;
            pose(index);
        }
    }

    int count() {
        return poses.length;
    }

    VehiclePose pose(int index) {
        VehiclePose pose = poses[index];
        if (posedAt[index] != tick) {
            posedAt[index] = tick;
            vehicles.pose(index, tick, pose);
            int at = WORDS * index;
            seen[at + X] = pose.base.x;
            seen[at + Y] = pose.base.y;
            seen[at + Z] = pose.base.z;
            seen[at + RADIUS] = pose.halfLength + pose.halfWidth;
            seen[at + HEIGHT] = pose.height;
        }
        return pose;
    }

    /** Whether any of it can be in a square round a point, up to so many ticks from now either way. */
    boolean mayBeNear(int index, float x, float z, float reach, int ticks) {
        if (!mayHaveCome(index, x, z, reach, ticks)) {
            return false;
        }
        pose(index);
        return mayHaveCome(index, x, z, reach, ticks);
    }

    /** Whether any of it can be between two heights. */
    boolean mayBeLevel(int index, float bottom, float top) {
        int at = WORDS * index;
        float drift = drift(index, 0);
        return seen[at + Y] - drift <= top && seen[at + Y] + seen[at + HEIGHT] + drift >= bottom;
    }

    private boolean mayHaveCome(int index, float x, float z, float reach, int ticks) {
        int at = WORDS * index;
        float within = reach + seen[at + RADIUS] + drift(index, ticks);
        float east = seen[at + X] - x;
        float south = seen[at + Z] - z;
        return east <= within && east >= -within && south <= within && south >= -within;
    }

    private float drift(int index, int ticks) {
        int age = tick - posedAt[index];
        return seen[WORDS * index + METRES_A_TICK] * (ticks + (age < 0 ? -age : age)) + SLACK;
    }
}
