package shadeverse.view.meadow;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import java.util.List;
import shadeverse.view.Quality;
import shadeverse.view.scenery.Sight;

/**
 * Chooses the clumps of blades and petals that a camera may see, and writes four words for each.
 *
 * <p>Grass is four grids, fixed to the world, each finer and seen less far than the last. A square holds one clump,
 * whose blades follow from the square's number alone, so none ever moves. The shader has shrunk every blade into the
 * ground by its grid's reach, and only then is its square dropped.
 */
final class Clumps {
    /** Triangles in a clump: that many blades, or half as many petals. */
    static final int TRIANGLES = 25;

    static final int WORDS = 4;
    static final float PETAL_REACH = 40;
    static final int PETAL_CLUMPS = 7;
    static final int MOST_PETAL_CLUMPS = 18 * PETAL_CLUMPS;

    private static final int GRIDS = 4;
    private static final float FINER = 0.56f;

    /** Across a phone's screen, a grid that reaches n squares out shows fewer than n plus this, squared. */
    private static final float RAGGED_EDGE = 1.65f;

    /** Petals fall within this far of their trunk. */
    private static final float DRIFT = 7;

    private Clumps() {}

    /** Each is its square's column and row, the square's size and the grid's reach. */
    static void addGrass(MeadowMap map, Quality quality, Vector3 eye, Sight sight, FloatArray words) {
        float out = quality.grassReach;
        if (map.distance(eye.x, eye.z) > out) {
            return;
        }
        int most = quality.blades / TRIANGLES;
        int full = words.size + most * WORDS;
        float squaresOut = (float) Math.sqrt((double) most / GRIDS) - RAGGED_EDGE;
        // The finest grid comes last, so a view too wide for the budget thins the grass and leaves none of it bare.
        for (int grid = 0; grid < GRIDS; grid++) {
            float size = out / squaresOut;
            for (int row = MathUtils.floor((eye.z - out) / size); row * size < eye.z + out; row++) {
                for (int column = MathUtils.floor((eye.x - out) / size); column * size < eye.x + out; column++) {
                    if (words.size < full && shows(map, eye, sight, column * size, row * size, size, out)) {
                        words.add(column, row, size, out);
                    }
                }
            }
            out *= FINER;
        }
    }

    private static boolean shows(MeadowMap map, Vector3 eye, Sight sight, float x, float z, float size, float out) {
        float east = eye.x - MathUtils.clamp(eye.x, x, x + size);
        float south = eye.z - MathUtils.clamp(eye.z, z, z + size);
        if (east * east + south * south > out * out || !map.grows(x, z, size)) {
            return false;
        }
        float lean = map.bladeHeight / 2;
        return Vector3.len2(east, eye.y - MathUtils.clamp(eye.y, map.bottom, map.top), south) < out * out
                && sight.shows(x - lean, map.bottom, z - lean, x + size + lean, map.top, z + size + lean);
    }

    /** Each is its tree's x and z, a negative number of its own, and the height of the tree's foot. */
    static void addPetals(List<Vector3> trees, Vector3 eye, Sight sight, FloatArray words) {
        int full = words.size + MOST_PETAL_CLUMPS * WORDS;
        for (int tree = 0; tree < trees.size() && words.size < full; tree++) {
            Vector3 foot = trees.get(tree);
            if (foot.dst2(eye) < PETAL_REACH * PETAL_REACH
                    && sight.shows(
                            foot.x - DRIFT, foot.y, foot.z - DRIFT, foot.x + DRIFT, foot.y + DRIFT, foot.z + DRIFT)) {
                for (int clump = 1; clump <= PETAL_CLUMPS; clump++) {
                    words.add(foot.x, foot.z, -(tree * PETAL_CLUMPS + clump), foot.y);
                }
            }
        }
    }
}
