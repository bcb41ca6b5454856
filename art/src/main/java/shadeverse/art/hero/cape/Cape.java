package shadeverse.art.hero.cape;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.sim.Ramps;

/**
 * A cape or a scarf, laid afresh each frame along its {@link Drape} with folds and travelling waves. Only those few
 * angles have a memory, so no frame rate can make it unstable and it never closes to a string. Points are along the
 * world's axes and measured from the hero.
 */
public final class Cape {
    public static final int ROWS = 12;

    /** The hem is scalloped over this many rows. */
    private static final int HEM_ROWS = 4;

    /** Hair blows as this row of the cloth does. */
    private static final int HAIR_ROW = 6;

    /** Flung cloth closes its fan by this share. */
    private static final float GATHERED = 0.4f;

    private static final float FOLD_DEPTH = 0.055f;

    /** Every wave completes a whole number of turns in this many of the flutter's. */
    private static final float FLUTTER_WRAP = 20;

    private final CapeCut cut;
    private final Vector3[] points;
    private final Vector3[] normals;

    /** The end of each rib so far, in the chest's frame. */
    private final Vector3[] ribs;

    private final Chest chest = new Chest();
    private final Drape drape = new Drape();
    private final Obstacles obstacles;
    private final Vector3 scratch = new Vector3();

    private final Vector3 wantedFling = new Vector3();

    private float flutter;
    private float aside;
    private float wet;
    private float surface;
    private boolean inWater;
    private boolean hung;

    public Cape(CapeCut cut) {
        this.cut = cut;
        ribs = vectors(cut.strips * cut.columns);
        points = vectors(ribs.length * ROWS);
        normals = vectors(points.length);
        obstacles = new Obstacles(cut.girth);
    }

    /** The share of the way from the shoulders to the hem. */
    public static float down(int row) {
        return row / (ROWS - 1f);
    }

    /** Strip by strip, row by row from the shoulders, and each row from left to right. */
    public Vector3[] points() {
        return points;
    }

    /** They face away from the body when the cape hangs. */
    public Vector3[] normals() {
        return normals;
    }

    /**
     * Says whether the cloth is in water, where it drifts and rolls slowly, and floats no higher than the surface.
     *
     * @param depth the height of the surface, relative to the hero
     */
    public void soak(boolean soaked, float depth) {
        inWater = soaked;
        surface = depth;
    }

    /** Gathers the cloth and flings it along a level unit vector, clear of the body. Zero lets it hang again. */
    public void fling(Vector3 way) {
        wantedFling.set(way);
    }

    /**
     * Moves the cloth on by one frame.
     *
     * @param wantedAside how far to stream right, from about -1 to 1
     * @param wings from 0, loose, to 1, spread
     * @param floor the height below which no cloth goes, relative to the hero
     */
    public void update(
            Skeleton skeleton, Vector3 velocity, float wantedAside, float wings, float floor, float seconds) {
        float share = hung ? Ease.toward(0.12f, seconds) : 1;
        hung = true;
        wet += ((inWater ? 1 : 0) - wet) * share;
        flutter = (flutter + seconds * (1 - 0.55f * wet) * (0.62f + 3.2f * drape.gale * drape.gale)) % FLUTTER_WRAP;
        float gust = 1 + 0.13f * Ease.sin(0.15f * flutter) + 0.07f * Ease.sin(0.35f * flutter);
        aside += (wantedAside * gust - aside) * share;
        drape.fling.lerp(wantedFling, share);
        chest.follow(skeleton);
        drape.follow(chest, velocity, aside, wet, seconds);
        obstacles.follow(skeleton, chest, wings);
        for (int column = 0; column < ribs.length; column++) {
            chest.leave(cut.root(cut.across(column), ribs[column]), point(column, 0));
        }
        for (int row = 1; row < ROWS; row++) {
            lay(row, wings, floor);
        }
        renewNormals();
        // Hair cannot hang from a head that lies on the floor.
        float room = Ramps.smooth(0.2f, 0.7f, skeleton.joint(Bone.HEAD, 0, scratch).y - floor);
        skeleton.blowHair(0.7f * room * Math.max(0, drape.lift[HAIR_ROW]), 0.8f * drape.sweep[HAIR_ROW]);
    }

    private Vector3 point(int rib, int row) {
        return points[(rib / cut.columns * ROWS + row) * cut.columns + rib % cut.columns];
    }

    private void lay(int row, float wings, float floor) {
        float down = down(row);
        float slack = 1 - 0.68f * wings;
        float lift = MathUtils.lerp(drape.lift[row], 16 * (1 - 1.6f * down), wings) / 360;
        float liftSin = Ease.sin(lift);
        float liftCos = Ease.cos(lift);
        float sweep = drape.sweep[row] * (1 - wings);
        float snake = slack * down * (17 + 19 * drape.gale);
        float billow = slack * down * (0.07f + 0.08f * drape.gale);
        float fold = FOLD_DEPTH * (0.25f + down) * (1 + 0.3f * wings);
        float open = 1 - GATHERED * drape.fling.len() * (1 - wings);
        float hem = row >= ROWS - HEM_ROWS ? 1f / HEM_ROWS : 0;
        for (int column = 0; column < ribs.length; column++) {
            float across = cut.across(column);
            float phase = flutter - (1.2f + 0.5f * drape.gale) * down + cut.phase(across, aside);
            float angle = (sweep + open * cut.fan(across, down, drape.gale, wings) + snake * Ease.sin(phase)) / 360;
            float step = cut.length(across, aside, wings) / (ROWS - 1);
            if (hem > 0) {
                step = Math.max(0.015f, step - hem * cut.scallop(across, wings));
            }
            float sin = Ease.sin(angle);
            float cos = Ease.cos(angle);
            float ahead = step * cos;
            Vector3 rib =
                    ribs[column].add(step * sin, -ahead * liftCos, ahead * liftSin - cut.dip(across, down, wings));
            float raised = fold * cut.ridge(across) + billow * Ease.sin(phase + 0.3f * across + 0.2f);
            raised += slack * cut.belly(across, down, phase);
            float spread = (1 - wings) * cut.spread(across, down);
            scratch.set(rib).add(spread * cos, spread * sin * liftCos, -spread * sin * liftSin);
            float height = scratch.add(0, raised * liftSin, raised * liftCos).z;
            obstacles.lift(scratch);
            rib.z += scratch.z - height;
            Vector3 point = point(column, row);
            chest.leave(scratch, point);
            float afloat = surface + 0.07f + 0.5f * raised + 0.6f * Math.max(0, 0.4f - down);
            point.y = Math.max(point.y - wet * Math.max(0, point.y - afloat), floor + 0.3f * (raised + 0.1f));
        }
    }

    private void renewNormals() {
        int columns = cut.columns;
        for (int i = 0; i < points.length; i++) {
            int column = i % columns;
            int row = i / columns % ROWS;
            scratch.set(points[column < columns - 1 ? i + 1 : i]).sub(points[column > 0 ? i - 1 : i]);
            normals[i]
                    .set(points[row < ROWS - 1 ? i + columns : i])
                    .sub(points[row > 0 ? i - columns : i])
                    .crs(scratch)
                    .nor();
        }
    }

    private static Vector3[] vectors(int count) {
        Vector3[] vectors = new Vector3[count];
        for (int i = 0; i < count; i++) {
            vectors[i] = new Vector3();
        }
        return vectors;
    }
}
