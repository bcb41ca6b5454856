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
    private static final float GATHERED = 0.2f;

    private static final float FOLD_DEPTH = 0.055f;
    private static final float SHORTEST_STEP = 0.015f;

    /** Every wave completes a whole number of turns in this many of the flutter's. */
    private static final float FLUTTER_WRAP = 20;

    private final CapeCut cut;
    private final Vector3[] points;
    private final Vector3[] normals;

    private final Rib[] ribs;

    private final Chest chest = new Chest();
    private final Drape drape;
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
        drape = new Drape(cut.mostLift);
        ribs = new Rib[cut.strips * cut.columns];
        for (int i = 0; i < ribs.length; i++) {
            ribs[i] = new Rib(cut, i);
        }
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
        // At rest the breeze comes and goes, so the cloth sinks down his back and is caught up again.
        float lull = Ramps.smooth(0.9f, -1.2f, Ease.cos(0.15f * flutter) + 0.5f * Ease.cos(0.4f * flutter))
                * Ramps.smooth(0.25f, 0.05f, drape.gale);
        drape.breeze = 1 - 0.7f * lull;
        aside += (wantedAside * gust * (1 - 0.9f * lull) - aside) * share;
        drape.fling.lerp(wantedFling, share);
        chest.follow(skeleton);
        drape.follow(chest, velocity, aside, wet, seconds);
        obstacles.follow(skeleton, chest, wings);
        for (int column = 0; column < ribs.length; column++) {
            ribs[column].begin(aside, wings);
            Vector3 root = ribs[column].end;
            chest.leave(
                    root.x, root.y, root.z, points[column / cut.columns * ROWS * cut.columns + column % cut.columns]);
        }
        for (int row = 1; row < ROWS; row++) {
            lay(row, wings, floor);
        }
        renewNormals();
        // Hair cannot hang from a head that lies on the floor.
        float room = Ramps.smooth(0.2f, 0.7f, skeleton.joint(Bone.HEAD, 0, scratch).y - floor);
        skeleton.blowHair(0.7f * room * Math.max(0, drape.lift[HAIR_ROW]), 0.8f * drape.sweep[HAIR_ROW]);
    }

    private void lay(int row, float wings, float floor) {
        float down = down(row);
        // Flung cloth is pulled taut.
        float taut = 1 - 0.45f * drape.fling.len();
        float slack = taut * (1 - 0.68f * wings);
        float lift = MathUtils.lerp(drape.lift[row], 16 * (1 - 1.6f * down), wings) / 360;
        float liftSin = Ease.sin(lift);
        float liftCos = Ease.cos(lift);
        float sweep = drape.sweep[row] * (1 - wings);
        float snake = slack * down * (17 + 19 * drape.gale) * drape.breeze;
        float billow = slack * down * (0.07f + 0.08f * drape.gale);
        float fold = taut * FOLD_DEPTH * (0.25f + down) * (1 + 0.3f * wings);
        float open = 1 - GATHERED * drape.fling.len() * (1 - wings);
        float still = open * (1 - wings) * (1 - drape.gale) * (0.5f + 0.5f * drape.breeze);
        float blown = open * (1 - wings) * drape.gale;
        float shortened = 1 - 0.13f * drape.fling.len();
        float hem = row >= ROWS - HEM_ROWS ? taut / HEM_ROWS : 0;
        float phase = flutter - (1.2f + 0.5f * drape.gale) * down;
        float waveSin = Ease.sin(phase);
        float waveCos = Ease.cos(phase);
        float surfacing = surface + 0.07f + 0.6f * Math.max(0, 0.4f - down);
        int columns = cut.columns;
        for (int strip = 0; strip < cut.strips; strip++) {
            for (int column = 0; column < columns; column++) {
                Rib rib = ribs[strip * columns + column];
                Rib.Stitch stitch = rib.stitches[row];
                float fan = still * stitch.stillFan() + blown * stitch.galeFan() + open * wings * stitch.wingFan();
                float angle = (sweep + fan + snake * (waveSin * rib.snakeCos + waveCos * rib.snakeSin)) * (1f / 360);
                float step = shortened * rib.step - hem * rib.scallop;
                step = step < SHORTEST_STEP ? SHORTEST_STEP : step;
                float sin = Ease.sin(angle);
                float cos = Ease.cos(angle);
                Vector3 end = rib.end;
                end.x += step * sin;
                end.y -= step * cos * liftCos;
                end.z += step * cos * liftSin - wings * stitch.dip();
                float raised = fold * rib.ridge
                        + billow * (waveSin * rib.billowCos + waveCos * rib.billowSin)
                        + slack * (stitch.belly() + stitch.twist() * (waveCos * rib.snakeCos - waveSin * rib.snakeSin));
                float spread = (1 - wings) * stitch.spread();
                float x = end.x + spread * cos;
                float y = end.y + spread * sin * liftCos + raised * liftSin;
                float z = end.z - spread * sin * liftSin + raised * liftCos;
                float clear = obstacles.lift(x, y, z);
                end.z += clear - z;
                Vector3 point = points[(strip * ROWS + row) * columns + column];
                chest.leave(x, y, clear, point);
                float over = point.y - surfacing - 0.5f * raised;
                float height = over > 0 ? point.y - wet * over : point.y;
                float lowest = floor + 0.3f * (raised + 0.1f);
                point.y = height > lowest ? height : lowest;
            }
        }
    }

    private void renewNormals() {
        int columns = cut.columns;
        for (int first = 0; first < points.length; first += columns) {
            int row = first / columns % ROWS;
            int below = row < ROWS - 1 ? columns : 0;
            int above = row > 0 ? columns : 0;
            for (int i = first, last = first + columns - 1; i <= last; i++) {
                Vector3 right = points[i < last ? i + 1 : i];
                Vector3 left = points[i > first ? i - 1 : i];
                Vector3 low = points[i + below];
                Vector3 high = points[i - above];
                normals[i]
                        .set(low.x - high.x, low.y - high.y, low.z - high.z)
                        .crs(right.x - left.x, right.y - left.y, right.z - left.z)
                        .nor();
            }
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
