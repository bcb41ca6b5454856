package shadeverse.art.hero.cape;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Skeleton;

/**
 * Two tails of cloth, one from each shoulder, with the back showing between them. Points are along the world's axes and
 * measured from the hero, so travel is only wind. Each hangs at a fixed distance from the one above it, which no step
 * can make unstable.
 */
public final class Cape {
    public static final int COLUMNS = 4;
    public static final int ROWS = 9;

    private static final float LONGEST_STEP = 1 / 50f;

    /** A slower frame than this many steps moves the cloth in slow motion, where nobody could tell. */
    private static final int MOST_STEPS = 4;

    private static final float GRAVITY = 13;

    /** The rate at which cloth takes up the air's velocity: in still air, and more for each m/s of wind. */
    private static final float STILL_DRAG = 2.2f;

    private static final float WIND_DRAG = 0.9f;

    /** The share of the change in the hero's velocity that the cloth is left behind by, as when he lands. */
    private static final float INERTIA = 0.16f;

    // Wet cloth is light under the surface and heavy above it, so it comes to lie along it.
    private static final float SUNK_WEIGHT = 0.45f;
    private static final float SODDEN_WEIGHT = 5;

    private static final float WATER_DRAG = 4;

    /** The stiffness that holds the tails flared at speed. Left to the wind, they would be edge on to the camera. */
    private static final float FLARE_STIFFNESS = 14;

    /** The stiffness with which a row keeps its shape. */
    private static final float FLATNESS = 60;

    /** The share of a point's pull that the one above it feels. */
    private static final float TENSION = 0.85f;

    /** A move of the shoulders beyond this in one frame carries the cloth along, or it would be left inside the body. */
    private static final float LONGEST_TUG = 0.2f;

    private final Vector3[] points = vectors();
    private final Vector3[] velocities = vectors();
    private final Vector3[] normals = vectors();
    private final Vector3[] before = vectors();
    private final Vector3[] cut = vectors();
    private final Vector3[] inChest = vectors();
    private final Obstacles obstacles = new Obstacles();
    private final Airflow air = new Airflow();
    private final Vector3 back = new Vector3();
    private final Vector3 right = new Vector3();
    private final Vector3 up = new Vector3();
    private final Vector3 chest = new Vector3();
    private final Vector3 lastVelocity = new Vector3();
    private final Vector3 goal = new Vector3();
    private final Vector3 scratch = new Vector3();

    private float surface;
    private float flare;
    private float spread;
    private boolean hung;

    /** Where a point is. Column 0 is nearest the spine and row 0 is on the shoulder. */
    public Vector3 point(int side, int column, int row) {
        return points[index(side, column, row)];
    }

    /** Faces away from the body when the cape hangs. */
    public Vector3 normal(int side, int column, int row) {
        return normals[index(side, column, row)];
    }

    /** From 0, when the cloth hangs over the arms, to 1, when it is held out clear of the body. */
    public float spread() {
        return spread;
    }

    /**
     * Says whether the cloth is in water, where it drifts and rolls slowly instead of hanging and fluttering.
     *
     * @param depth the height of the surface, relative to the hero
     */
    public void soak(boolean inWater, float depth, float seconds) {
        surface = depth;
        air.wet += ((inWater ? 1 : 0) - air.wet) * Ease.toward(0.15f, seconds);
    }

    /**
     * Moves the cloth on by one frame.
     *
     * @param wings from 0, loose, to 1, spread
     * @param floor the height below which no cloth goes, relative to the hero
     */
    public void update(Skeleton skeleton, Vector3 velocity, float wings, float floor, float seconds) {
        flare += (Ease.between(3, 25, velocity.len()) - flare) * Ease.toward(0.25f, seconds);
        spread = Math.max(wings, 0.8f * flare);
        followBody(skeleton, wings);
        obstacles.follow(skeleton, floor);
        scratch.set(lastVelocity).sub(velocity).scl(INERTIA);
        for (Vector3 pointVelocity : velocities) {
            pointVelocity.add(scratch);
        }
        lastVelocity.set(velocity);
        air.follow(velocity, right, back);

        int steps = Math.min(MOST_STEPS, (int) Math.ceil(seconds / LONGEST_STEP));
        for (int i = 0; i < steps; i++) {
            float step = Math.min(LONGEST_STEP, seconds / steps);
            air.advance(step);
            for (int side = Bone.LEFT; side <= Bone.RIGHT; side += 2) {
                stepTail(side, wings, step);
            }
        }
        renewNormals(Bone.LEFT);
        renewNormals(Bone.RIGHT);
        for (int i = 0; i < points.length; i++) {
            scratch.set(points[i]).sub(chest);
            inChest[i].set(scratch.dot(right), scratch.dot(up), scratch.dot(back));
        }
    }

    private void followBody(Skeleton skeleton, float wings) {
        skeleton.joint(Bone.CHEST, 0, chest);
        skeleton.axis(Bone.CHEST, 0, 0, right);
        skeleton.axis(Bone.CHEST, 0, 1, up);
        skeleton.axis(Bone.CHEST, 0, 2, back);
        float tug = 0;
        for (int side = Bone.LEFT; side <= Bone.RIGHT; side += 2) {
            for (int column = 0; column < COLUMNS; column++) {
                for (int row = 0; row < ROWS; row++) {
                    Vector3 at = CapeCut.point(column, row, flare, wings, cut[index(side, column, row)]);
                    skeleton.point(Bone.CHEST, side, at.x, at.y - Bone.CHEST.y, at.z, at);
                }
                tug = Math.max(tug, cut[index(side, column, 0)].dst(point(side, column, 0)));
            }
        }
        float carried = Ease.between(LONGEST_TUG / 2, LONGEST_TUG, tug);
        for (int i = 0; i < points.length; i++) {
            scratch.set(chest)
                    .mulAdd(right, inChest[i].x)
                    .mulAdd(up, inChest[i].y)
                    .mulAdd(back, inChest[i].z);
            points[i].lerp(hung ? scratch : cut[i], carried);
            if (i % ROWS == 0) {
                points[i].set(cut[i]);
            }
        }
        hung = true;
    }

    private void stepTail(int side, float wings, float step) {
        float dragged = Ease.toward(1 / (STILL_DRAG + WIND_DRAG * air.strength() + WATER_DRAG * air.wet), step);
        for (int row = 1; row < ROWS; row++) {
            float down = row / (ROWS - 1f);
            // Cloth keeps its cut near the shoulder, and everywhere once it is held out as a wing.
            float stiffness = 70 * wings * wings * wings * (1.15f - down) + FLARE_STIFFNESS * flare * (1.35f - down);
            float held = pull(20 * Ease.between(0.3f, 0, down) + stiffness, step);
            for (int column = 0; column < COLUMNS; column++) {
                int i = index(side, column, row);
                velocities[i].lerp(air.at(side, column, down, scratch), dragged).y -=
                        GRAVITY * weight(points[i]) * step;
                before[i].set(points[i]);
                points[i].mulAdd(velocities[i], step).lerp(cut[i], held);
            }
            flatten(side, row, pull(FLATNESS, step));
            for (int column = 0; column < COLUMNS; column++) {
                settle(index(side, column, row), down, step);
            }
        }
    }

    /** As a multiple of the dry cloth's. */
    private float weight(Vector3 point) {
        float lifted = Ease.between(surface - 0.1f, surface + 0.3f, point.y);
        return MathUtils.lerp(1, MathUtils.lerp(SUNK_WEIGHT, SODDEN_WEIGHT, lifted), air.wet);
    }

    /** Draws a row toward the width and the line that it was cut with, so that a tail never rolls up or tangles. */
    private void flatten(int side, int row, float share) {
        scratch.setZero();
        for (int column = 0; column < COLUMNS; column++) {
            int i = index(side, column, row);
            scratch.mulAdd(points[i], 1f / COLUMNS).mulAdd(cut[i], -1f / COLUMNS);
        }
        for (int column = 0; column < COLUMNS; column++) {
            int i = index(side, column, row);
            float out = goal.set(points[i]).sub(cut[i]).sub(scratch).dot(right);
            points[i].mulAdd(right, -out * share);
            if (column > 0) {
                // Apart from its width, a point lies where its neighbour's rib leads.
                goal.set(points[i - ROWS]).sub(points[i - ROWS - 1]).add(points[i - 1]);
                goal.mulAdd(right, right.dot(points[i]) - right.dot(goal));
                points[i].lerp(goal, share / 6);
            }
        }
    }

    /** Hangs a point at its length from the one above, clear of the body, and takes its velocity from where it ends. */
    private void settle(int i, float down, float step) {
        scratch.set(points[i]);
        points[i].sub(points[i - 1]).setLength(cut[i].dst(cut[i - 1])).add(points[i - 1]);
        // The point above feels the pull too, or the cloth would crack like a whip with all its weight at the top.
        velocities[i - 1].mulAdd(scratch.sub(points[i]), TENSION / step).limit(Airflow.STRONGEST);
        obstacles.pushOut(points[i], down);
        velocities[i].set(points[i]).sub(before[i]).scl(1 / step).limit(Airflow.STRONGEST);
    }

    /** The share of a gap that a stiffness closes in a step. It never overshoots. */
    private static float pull(float stiffness, float step) {
        return stiffness * step / (1 + stiffness * step);
    }

    private void renewNormals(int side) {
        for (int column = 0; column < COLUMNS; column++) {
            for (int row = 0; row < ROWS; row++) {
                scratch.set(point(side, Math.min(column + 1, COLUMNS - 1), row))
                        .sub(point(side, Math.max(column - 1, 0), row));
                normal(side, column, row)
                        .set(point(side, column, Math.min(row + 1, ROWS - 1)))
                        .sub(point(side, column, Math.max(row - 1, 0)))
                        .crs(scratch)
                        .scl((float) side)
                        .nor();
            }
        }
    }

    private static int index(int side, int column, int row) {
        return ((side > 0 ? 0 : COLUMNS) + column) * ROWS + row;
    }

    private static Vector3[] vectors() {
        Vector3[] vectors = new Vector3[2 * COLUMNS * ROWS];
        for (int i = 0; i < vectors.length; i++) {
            vectors[i] = new Vector3();
        }
        return vectors;
    }
}
