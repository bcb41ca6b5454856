package shadeverse.sim.robots;

import com.badlogic.gdx.math.Vector2;
import java.util.Arrays;

/** Keeps robots out of one another. They are hashed by place, so the cost grows only as fast as their number. */
final class Elbows {
    private static final float CELL = 4;
    private static final int BUCKETS = 1024;

    /** The room that one likes to have, and how hard it pushes for it, in m/s for each metre. */
    private static final float ROOM = 1.1f;

    private static final float PUSH = 4;

    private final Robot[] robots;
    private final int[] first = new int[BUCKETS];
    private final int[] next;
    private final int[] used;
    private int sorted;

    Elbows(Robot[] robots) {
        this.robots = robots;
        next = new int[robots.length];
        used = new int[robots.length];
        Arrays.fill(first, -1);
    }

    /** Hashes the first so many of some robots. */
    void sort(Robot[] astir, int count) {
        for (int i = 0; i < sorted; i++) {
            first[used[i]] = -1;
        }
        for (sorted = 0; sorted < count; sorted++) {
            Robot robot = astir[sorted];
            int bucket = bucket(cell(robot.position.x), cell(robot.position.z));
            used[sorted] = bucket;
            next[robot.id] = first[bucket];
            first[bucket] = robot.id;
        }
    }

    /** Bends a robot's wish away from those that crowd it, and to their right, so that two who meet head on pass. */
    void makeRoom(Robot robot) {
        int column = cell(robot.position.x);
        int row = cell(robot.position.z);
        for (int around = 0; around < 9; around++) {
            for (int id = first[bucket(column + around % 3 - 1, row + around / 3 - 1)]; id >= 0; id = next[id]) {
                Robot other = robots[id];
                float x = robot.position.x - other.position.x + 0.001f * (robot.id - id);
                float z = robot.position.z - other.position.z;
                float metres = Vector2.len(x, z);
                float overlap = robot.kind.radius() + other.kind.radius() + ROOM - metres;
                if (id != robot.id
                        && overlap > 0
                        && metres > 0
                        && Math.abs(robot.position.y - other.position.y) < 2.5f) {
                    float push = PUSH * overlap / metres;
                    robot.wish.add((x - 0.3f * z) * push, 0, (z + 0.3f * x) * push);
                }
            }
        }
    }

    private static int cell(float metres) {
        return (int) (metres / CELL + BUCKETS);
    }

    private static int bucket(int column, int row) {
        return (column & 31) << 5 | (row & 31);
    }
}
