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

    private static final float GRAVITY = 15;

    /** The felt wind tends to this many m/s however fast the hero goes: more would only blur the ripples. */
    private static final float STRONGEST_WIND = 13;

    private static final float BREEZE = 2.1f;

    /** The share of the wind's difference that cloth takes up in a second, edge on and face on. */
    private static final float EDGE_DRAG = 3.2f;

    private static final float FACE_DRAG = 9;
    private static final float RIPPLE = 0.075f;

    /** A move of the shoulders beyond this in one frame carries the cloth along, or it would be left inside the body. */
    private static final float LONGEST_TUG = 0.2f;

    private final Vector3[] points = vectors();
    private final Vector3[] velocities = vectors();
    private final Vector3[] normals = vectors();
    private final Vector3[] cut = vectors();
    private final Vector3[] inChest = vectors();
    private final Obstacles obstacles = new Obstacles();
    private final Vector3 wind = new Vector3();
    private final Vector3 back = new Vector3();
    private final Vector3 right = new Vector3();
    private final Vector3 up = new Vector3();
    private final Vector3 chest = new Vector3();
    private final Vector3 before = new Vector3();
    private final Vector3 scratch = new Vector3();

    /** In turns, wrapped where every wave below has completed a whole number. */
    private float flutter;

    private boolean hung;

    /** Where a point is. Column 0 is nearest the spine and row 0 is on the shoulder. */
    public Vector3 point(int side, int column, int row) {
        return points[index(side, column, row)];
    }

    /** Faces away from the body when the cape hangs. */
    public Vector3 normal(int side, int column, int row) {
        return normals[index(side, column, row)];
    }

    /**
     * @param wings from 0, loose, to 1, spread
     * @param floor the height below which no cloth goes, relative to the hero
     */
    public void update(Skeleton skeleton, Vector3 velocity, float wings, float floor, float seconds) {
        followBody(skeleton, wings);
        obstacles.follow(skeleton, floor);
        float speed = velocity.len();
        float gust = 1 + 0.35f * wave(flutter * 0.15f) + 0.2f * wave(flutter * 0.35f);
        // The breeze comes from ahead and to one side of him, so that he stands clear of his cape.
        wind.set(velocity).scl(-STRONGEST_WIND / (speed + 9)).mulAdd(back, 0.7f * BREEZE * gust);
        wind.mulAdd(right, BREEZE * gust * Ease.between(8, 0, speed));

        int steps = Math.min(MOST_STEPS, (int) Math.ceil(seconds / LONGEST_STEP));
        for (int i = 0; i < steps; i++) {
            float step = Math.min(LONGEST_STEP, seconds / steps);
            flutter = (flutter + step * (0.7f + 0.36f * wind.len())) % 20;
            for (int side = Bone.LEFT; side <= Bone.RIGHT; side += 2) {
                stepTail(side, wings, step);
            }
        }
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
                    Vector3 at = CapeCut.point(column, row, wings, cut[index(side, column, row)]);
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
        float edgeOn = Ease.toward(1 / EDGE_DRAG, step);
        float faceOn = Ease.toward(1 / FACE_DRAG, step);
        float gale = wind.len();
        for (int row = 1; row < ROWS; row++) {
            float down = row / (ROWS - 1f);
            // Cloth keeps its cut near the shoulder, and everywhere once it is held out as a wing.
            float stiffness = 26 * Ease.between(0.4f, 0, down) + 60 * wings * wings * wings * (1.15f - down);
            float held = stiffness * step / (1 + stiffness * step);
            for (int column = 0; column < COLUMNS; column++) {
                int i = index(side, column, row);
                float ripple = wave(flutter - 1.35f * down + 0.11f * column + 0.2f * side)
                        + 0.5f * wave(1.7f * flutter - 2.1f * down - 0.23f * column * side);
                Vector3 velocity = velocities[i];
                velocity.mulAdd(
                        normals[i], faceOn * scratch.set(wind).sub(velocity).dot(normals[i]) * (1 - wings));
                velocity.mulAdd(normals[i], RIPPLE * ripple * gale * (gale + 14) * (0.3f + down) * 4 * step);
                // The tails part in the wind, which keeps the figure in sight of a camera behind it.
                velocity.mulAdd(right, side * 0.8f * gale * step);
                velocity.lerp(wind, edgeOn).y -= GRAVITY * step;

                before.set(points[i]);
                points[i].mulAdd(velocity, step).lerp(cut[i], held);
                if (column > 0) {
                    keepWidth(i, i - ROWS);
                }
                hangFrom(i, i - 1);
                obstacles.pushOut(points[i], down);
                velocity.set(points[i]).sub(before).scl(1 / step).limit(STRONGEST_WIND);
            }
        }
        renewNormals(side);
    }

    /** Cloth may gather to a little over half its width, but never stretch. */
    private void keepWidth(int point, int neighbour) {
        float width = cut[point].dst(cut[neighbour]);
        float length = scratch.set(points[point]).sub(points[neighbour]).len() + 1e-6f;
        float excess = (length - MathUtils.clamp(length, 0.8f * width, width)) / length;
        points[point].mulAdd(scratch, -excess / 2);
        points[neighbour].mulAdd(scratch, excess / 2);
        obstacles.pushOut(points[neighbour], (point % ROWS) / (ROWS - 1f));
    }

    private void hangFrom(int point, int above) {
        points[point].sub(points[above]).setLength(cut[point].dst(cut[above])).add(points[above]);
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

    private static float wave(float turns) {
        return MathUtils.sin(MathUtils.PI2 * turns);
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
